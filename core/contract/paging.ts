import * as z from 'zod/mini';
import { LIMITS } from '../limits';

function wholeUpTo(max: number): z.ZodMiniNumber<number | string> {
  const message = `Enter a whole number from 1 to ${max.toLocaleString('en-US')}`;
  return z.coerce
    .number<number | string>(message)
    .check(z.refine(Number.isInteger, message), z.gte(1, message), z.lte(max, message));
}

export const pageNumber = z._default(wholeUpTo(1_000_000), 1);
export const pageSize = z._default(wholeUpTo(LIMITS.maxPageSize), LIMITS.defaultPageSize);
export const countLimit = wholeUpTo(1_000_000_000);

export const sortOrder = z.pipe(
  z.string().check(z.toLowerCase()),
  z.enum(['asc', 'desc'], 'Choose one of: asc, desc'),
);

export type SortOrder = z.output<typeof sortOrder>;

const pageFacts = {
  page: z.number(),
  pageSize: z.number(),
  total: z.number(),
  totalPages: z.number(),
  hasMore: z.boolean(),
  nextPageToken: z.nullable(z.string()),
};

export function pageOf<Item extends z.ZodMiniType>(
  item: Item,
): z.ZodMiniObject<typeof pageFacts & { data: z.ZodMiniArray<Item> }> {
  return z.object({ data: z.array(item), ...pageFacts });
}

export type Page<Item> = z.output<z.ZodMiniObject<typeof pageFacts>> & { data: Item[] };

export interface PageRequest {
  page: number;
  pageSize: number;
}

export function toPage<Item>(data: Item[], total: number, request: PageRequest): Page<Item> {
  const totalPages = Math.ceil(total / request.pageSize);
  return {
    data,
    page: request.page,
    pageSize: request.pageSize,
    total,
    totalPages,
    hasMore: request.page < totalPages,
    nextPageToken: null,
  };
}

/** For a short list that is always wanted whole, such as the choices of a form. */
export function asOnePage<Item>(data: Item[]): Page<Item> {
  return toPage(data, data.length, {
    page: 1,
    pageSize: Math.max(data.length, LIMITS.maxPageSize),
  });
}

export function offsetOf(request: PageRequest): number {
  return (request.page - 1) * request.pageSize;
}

/** For a list that has to be read whole before it can be ordered. */
export function cutToPage<Item>(all: Item[], request: PageRequest): Page<Item> {
  const start = offsetOf(request);
  return toPage(all.slice(start, start + request.pageSize), all.length, request);
}
