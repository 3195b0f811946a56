import * as z from 'zod/mini';
import { optionalPhone } from '../rules/person';
import { line } from '../rules/text';
import { formatPhone } from './phone';

// Each group is one answer, so that joining two charts never puts one's street with the other's city.

const address = z.partial(
  z.strictObject({
    line1: line(),
    line2: line(),
    city: line(),
    state: line(),
    postalCode: line(),
    country: line(),
  }),
);

const pharmacy = z.partial(z.strictObject({ name: line(), phone: optionalPhone, address: line() }));

const insurance = z.partial(
  z.strictObject({ insurer: line(), memberId: line(), groupNumber: line(), holder: line() }),
);

/** What a practice needs beyond the details that identify a patient. It is part of general information. */
export const contactDetails = z.object({
  secondPhone: optionalPhone,
  address: z.nullable(address),
  emergencyContactName: line(),
  emergencyContactRelation: line(),
  emergencyContactPhone: optionalPhone,
  pharmacy: z.nullable(pharmacy),
  insurance: z.nullable(insurance),
});

/** Answers that were saved before a question was asked lack it. */
export type ContactDetails = Partial<z.output<typeof contactDetails>>;

function joined(parts: (string | null | undefined)[], by = ', '): string {
  return parts.filter(Boolean).join(by);
}

export function describeAddress(given: z.output<typeof address>): string {
  const { line1, line2, city, state, postalCode, country } = given;
  return joined([line1, line2, city, joined([state, postalCode], ' '), country]);
}

export function describePharmacy(given: z.output<typeof pharmacy>): string {
  return joined([given.name, given.address, given.phone && formatPhone(given.phone)]);
}

export function describeInsurance(given: z.output<typeof insurance>): string {
  const { insurer, memberId, groupNumber, holder } = given;
  return joined([
    insurer,
    memberId && `member ID ${memberId}`,
    groupNumber && `group ${groupNumber}`,
    holder && `held by ${holder}`,
  ]);
}

function describeEmergencyContact(details: ContactDetails): string {
  const { emergencyContactName: name, emergencyContactPhone: phone } = details;
  return joined([name, details.emergencyContactRelation, phone && formatPhone(phone)]);
}

/** Each of the details that is given, in words. */
export function listContactDetails(details: ContactDetails): [label: string, text: string][] {
  const all: [string, string][] = [
    ['Second phone', formatPhone(details.secondPhone ?? '')],
    ['Address', describeAddress(details.address ?? {})],
    ['Emergency contact', describeEmergencyContact(details)],
    ['Pharmacy', describePharmacy(details.pharmacy ?? {})],
    ['Insurance', describeInsurance(details.insurance ?? {})],
  ];
  return all.filter(([, text]) => text !== '');
}
