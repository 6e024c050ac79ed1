/**
 * The gateway, the proxy and the routes each load their own copy of every module. State that the
 * process must have only once lives here instead.
 */
export function oncePerProcess<T>(name: string, create: () => T): T {
  const slots = globalThis as Record<symbol, T | undefined>;
  return (slots[Symbol.for(`offcut.${name}`)] ??= create());
}
