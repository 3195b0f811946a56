import * as z from 'zod/mini';
import { address, allOrNone, readVariables } from './variables';

const URL_ADVICE =
  "set it to the bucket's address, with no password or query, such as https://BUCKET.s3.us-east-2.amazonaws.com or https://files.example/BUCKET";

const environment = z.partial(
  z.object({
    S3_BUCKET_URL: address(/^https?:$/, URL_ADVICE).check(
      z.regex(/^\w+:\/\/[^\s/?#@]+(\/[\w.-]+)*\/?$/, URL_ADVICE),
    ),
    S3_REGION: z
      .string()
      .check(z.regex(/^[\w-]+$/, "set it to the bucket's region, such as us-east-2")),
    S3_ACCESS_KEY_ID: z
      .string()
      .check(z.regex(/^[!-~]+$/, "set it to the key's ID, with no spaces")),
    S3_SECRET_ACCESS_KEY: z
      .string()
      .check(z.regex(/^\S+$/, "set it to the key's secret, with no spaces or line break")),
  }),
);

export interface S3Settings {
  /** With no slash at its end. A file's id follows it. */
  bucketUrl: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

/** All or none: half a setup must not leave files on a disk that nobody backs up. */
export function readS3Settings(variables: NodeJS.ProcessEnv): S3Settings | undefined {
  const required = allOrNone(readVariables(environment, variables), 'S3');
  if (!required) return undefined;
  return {
    bucketUrl: required('S3_BUCKET_URL').replace(/\/$/, ''),
    region: required('S3_REGION'),
    accessKeyId: required('S3_ACCESS_KEY_ID'),
    secretAccessKey: required('S3_SECRET_ACCESS_KEY'),
  };
}
