import * as z from 'zod/mini';
import { StartupError } from './startup-error';

export function address(protocol: RegExp, advice: string): z.ZodMiniString<string> {
  return z
    .string()
    .check(z.refine((text) => URL.canParse(text) && protocol.test(new URL(text).protocol), advice));
}

export function matching(pattern: RegExp, advice: string): z.ZodMiniString<string> {
  return z.string().check(z.regex(pattern, advice));
}

/** A blank counts as unset. The first fault stops the start. */
export function readVariables<Values>(
  rules: z.ZodMiniType<Values>,
  variables: NodeJS.ProcessEnv,
): Values {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  const parsed = rules.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  // The value is not repeated: it may hold a password.
  const [issue] = parsed.error.issues;
  throw new StartupError(`${String(issue?.path[0])} is not valid: ${issue?.message}.`);
}

/** For settings that only work together: null if none is given, or else a getter that insists on each. */
export function allOrNone<Name extends string>(
  env: Partial<Record<Name, string>>,
  service: string,
): ((name: Name) => string) | null {
  const [given] = Object.keys(env);
  if (!given) return null;
  return (name) => {
    const value = env[name];
    if (value) return value;
    throw new StartupError(`${name} is missing: ${service} needs it as well as ${given}.`);
  };
}
