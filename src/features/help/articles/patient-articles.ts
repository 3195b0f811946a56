import type { Article } from './article';

export const FOR_PATIENTS: Article[] = [];
