/** An NPI is ten digits that, behind the prefix 80840, pass the Luhn check (ISO/IEC 7812). */
export function hasValidNpiCheckDigit(npi: string): boolean {
  if (!/^\d{10}$/.test(npi)) return false;
  const total = Array.from(`80840${npi}`, Number)
    .reverse()
    .map((digit, place) => (place % 2 === 0 ? digit : digit * 2))
    .reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0);
  return total % 10 === 0;
}
