import { SECTIONS } from '../sections/all-sections';
import { isSectionKey, type Part } from './parts';

const COLLECTIONS = {
  labs: 'Lab results',
  wearables: 'Wearable data',
  genetics: 'Genetics reports',
};

export function titleOf(part: Part): string {
  return isSectionKey(part) ? SECTIONS[part].title : COLLECTIONS[part];
}
