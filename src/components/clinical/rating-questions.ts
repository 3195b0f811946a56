import { RATING_KEYS, type RatingKey } from '@core/record/intake/ratings';
import { useIsMinor } from '@/hooks/minor';

/** The ratings that the open record's patient is asked for. A child is not asked about libido. */
export function useAskedRatings(): RatingKey[] {
  const isMinor = useIsMinor();
  return RATING_KEYS.filter((key) => !isMinor || key !== 'libidoSexualHealth');
}
