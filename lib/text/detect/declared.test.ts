import { expect, test } from "vitest";
import { declaredLanguage } from "./declared";

test.each([
  ["main.PY", "python"],
  ["types.d.ts", "typescript"],
  [".eslintrc.json", "json"],
  ["notes.txt", "text"],
  ["app.log", "text"],
  ["CMakeLists.txt", "cmake"],
  ["Makefile", "make"],
  ["Dockerfile.dev", "docker"],
  ["dockerfile.go", "go"],
  [".env", "dotenv"],
  [".env.local", "dotenv"],
  [".bashrc", "shellscript"],
  ["nginx.conf", "nginx"],
  ["build.sbt", "scala"],
  ["View.mm", "objective-cpp"],
])("%s is %s", (name, language) => {
  expect(declaredLanguage(name, "")).toBe(language);
});

test.each(["go", "make", "c", "app.conf", "plot.m", "cpu.v", "list.h", "a.constructor", null])(
  "the name %s says nothing",
  (name) => {
    expect(declaredLanguage(name, "")).toBeUndefined();
  },
);

test.each([
  ["#!/bin/dash", "shellscript"],
  ["#!/usr/bin/python3.12", "python"],
  ["#!/usr/bin/env -S node --no-warnings", "javascript"],
])("%s is %s", (line, language) => {
  expect(declaredLanguage("go", `${line}\n`)).toBe(language);
});
