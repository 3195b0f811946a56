import type { StaffArticle } from './article';

export const FOR_STAFF: StaffArticle[] = [];
