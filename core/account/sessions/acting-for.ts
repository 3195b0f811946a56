/** In an emailed link, the query parameter that names the context in which it must open. */
export const ACTING_FOR = 'for';
