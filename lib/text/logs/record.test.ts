import { expect, test } from "vitest";
import { recordOf } from "./record";

const TIME = "2026-02-02T02:40:00.500Z";

test.each([
  ["pino", '{"level":50,"time":1770000000500,"msg":"no stock"}', "error"],
  ["bunyan", `{"name":"shop","level":40,"msg":"no stock","time":"${TIME}","v":0}`, "warn"],
  ["zap", '{"level":"error","ts":1770000000.5001,"msg":"no stock"}', "error"],
  ["slog", `{"time":"${TIME}","level":"ERROR+2","msg":"no stock"}`, "ERROR+2"],
  ["structlog", `{"event": "no stock", "level": "info", "timestamp": "${TIME}"}`, "info"],
  ["Serilog", `{"@t":"${TIME}","@mt":"no stock"}`, undefined],
  ["ECS", `{"@timestamp":"${TIME}","log":{"level":"warn"},"message":"no stock"}`, "warn"],
  ["Docker", `{"log":"no stock\\n","stream":"stderr","time":"${TIME}"}`, undefined],
  [
    "logrus in Docker",
    JSON.stringify({ log: '{"level":"info","msg":"no stock"}\n', stream: "stdout", time: TIME }),
    "info",
  ],
  ["Compose", `web-1  | {"level":"info","time":"${TIME}","msg":"no stock"}\r`, "info"],
  ["Kubernetes", `${TIME} stdout F {"level":"info","time":"${TIME}","msg":"no stock"}`, "info"],
])("%s gives its time, level and message", (_name, line, level) => {
  expect(recordOf(line)).toMatchObject({ time: TIME, level, message: "no stock" });
});

test("no field is lost or changed", () => {
  const line = String.raw`web-1 | {"level":30,"msg":"a","msg":"b","9":1.50,"id":12345678901234567891,"err":{"stack":"x\n at \"y\",}"},"ids":[1, {"a":2}],"none":{},"__proto__":null}`;
  expect(recordOf(line).fields).toEqual([
    ["msg", "b"],
    ["9", "1.50"],
    ["id", "12345678901234567891"],
    ["err.stack", 'x\n at "y",}'],
    ["ids", '[1, {"a":2}]'],
    ["none", "{}"],
    ["__proto__", "null"],
    ["level", "30"],
    ["prefix", "web-1 |"],
  ]);
});

test.each(["", '{"id":1,"message":"hi"}', '{"level":30,"msg":"cut', 'got {"level":30,"msg":"a"}'])(
  "%j is no record",
  (line) => expect(recordOf(line)).toBeUndefined(),
);
