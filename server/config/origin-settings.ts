import * as z from 'zod/mini';
import { readVariables } from './variables';

// A host is spelled out, so that neither a wildcard nor a second directive can reach a header.
const ORIGIN = /^https?:\/\/([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d+)?\/?$/i;

function isOrigin(text: string): boolean {
  return ORIGIN.test(text) && URL.canParse(text);
}

function isApiAddress(text: string): boolean {
  const [, origin, path = ''] = /^(\w+:\/\/[^/]*)?(.*)$/s.exec(text) ?? [];
  return (!origin || isOrigin(origin)) && /^(\/[\w.~-]+)*\/*$/.test(path);
}

function listed(text: string): string[] {
  return text.split(',').map((each) => each.trim());
}

const environment = z.partial(
  z.object({
    CORS_ORIGINS: z
      .string()
      .check(
        z.refine(
          (text) => listed(text).every(isOrigin),
          'set it to exact origins between commas, with no path or *, such as https://preview.example,http://127.0.0.1:5173',
        ),
      ),
    VITE_API_BASE_URL: z
      .string()
      .check(
        z.refine(
          isApiAddress,
          'set it to a path or an address, such as https://staging.example/api',
        ),
      ),
  }),
);

export interface OriginSettings {
  /** Those whose pages may call this server's API. */
  allowed: string[];
  /** Where the app that is served here finds its API, when that is another server. */
  api: string | undefined;
}

export function readOriginSettings(variables: NodeJS.ProcessEnv): OriginSettings {
  const { CORS_ORIGINS, VITE_API_BASE_URL = '' } = readVariables(environment, variables);
  return {
    // As a browser writes them: in lower case, and without a default port.
    allowed: CORS_ORIGINS ? listed(CORS_ORIGINS).map((each) => new URL(each).origin) : [],
    api: URL.canParse(VITE_API_BASE_URL) ? new URL(VITE_API_BASE_URL).origin : undefined,
  };
}
