import type * as z from 'zod/mini';
import type { ContactDetails } from '@core/people/contact';
import type { Demographics } from '@core/people/demographics';
import { optionalEmail } from '@core/rules/email';
import { optionalPatientName, optionalPhone } from '@core/rules/person';
import { line } from '@core/rules/text';
import { damageTo, withoutExtension, type Cell, type Note } from './list-cells';
import type { ListField } from './list-columns';
import { MOST_TAGS, splitTags, tag, uniteTags } from './tags';

export type ListedContact = ContactDetails &
  Pick<Demographics, 'email' | 'phone' | 'preferredName' | 'pronouns'> & { tags?: string[] };

const STATES_WITH_LEADING_ZERO = /^(?:CT|MA|ME|NH|NJ|PR|RI|VI|VT)$/i;

/** A spreadsheet turns Boston's 02108 into 2108. Four digits are a whole postal code in other countries. */
function withLeadingZeros(postalCode: string | undefined, state = ''): string | undefined {
  if (!STATES_WITH_LEADING_ZERO.test(state)) return postalCode;
  return postalCode?.replace(/^\d{3,4}$/, (zip) => zip.padStart(5, '0'));
}

/** Undefined where none of it is given. */
function group<Group extends object>(values: Group): Group | undefined {
  return Object.values(values).some(Boolean) ? values : undefined;
}

/** A detail that cannot be read costs only itself, and is told to `note`. */
export function readContact(
  cellOf: (field: ListField) => Cell | undefined,
  note: Note,
): ListedContact {
  function accept(rule: z.ZodMiniType<string | null>, cell: Cell | undefined): string | undefined {
    if (!cell) return undefined;
    const { data, error } = rule.safeParse(cell.text);
    const problem = damageTo(cell.text) ?? error?.issues[0]?.message;
    if (!problem) return data ?? undefined;
    note(
      `${cell.heading} (${cell.text.slice(0, 60)}) is kept only as imported text. ${problem}`,
      cell,
    );
    return undefined;
  }
  const text = (field: ListField): string | undefined => accept(line(), cellOf(field));
  // A spreadsheet that took it for a number may have given it decimals, or commas.
  const code = (field: ListField): string | undefined =>
    text(field)?.replace(/^(\d+|\d{1,3}(?:,\d{3})+)(?:\.00?)?$/, (_, digits: string) =>
      digits.replaceAll(',', ''),
    );
  function phone(field: ListField): string | undefined {
    const cell = cellOf(field);
    return accept(optionalPhone, cell && { ...cell, text: withoutExtension(cell, note) });
  }
  function readTags(cell: Cell): string[] {
    const all = uniteTags(
      splitTags(cell.text).flatMap((each) => accept(tag, { ...cell, text: each }) ?? []),
    );
    if (all.length > MOST_TAGS)
      note(
        `A patient can have ${MOST_TAGS} tags, so these are kept only as imported text: ${all.slice(MOST_TAGS).join(', ')}`,
        cell,
      );
    return all.slice(0, MOST_TAGS);
  }

  const [tagged, state] = [cellOf('tags'), text('state')];
  return {
    email: accept(optionalEmail(), cellOf('email')) ?? null,
    phone: phone('phone') ?? null,
    preferredName: accept(optionalPatientName, cellOf('preferredName')) ?? null,
    pronouns: text('pronouns') ?? null,
    secondPhone: phone('secondPhone'),
    address: group({
      line1: text('line1'),
      line2: text('line2'),
      city: text('city'),
      state,
      postalCode: withLeadingZeros(code('postalCode'), state),
      country: text('country'),
    }),
    emergencyContactName: text('emergencyContactName'),
    emergencyContactRelation: text('emergencyContactRelation'),
    emergencyContactPhone: phone('emergencyContactPhone'),
    pharmacy: group({
      name: text('pharmacy'),
      phone: phone('pharmacyPhone'),
      address: text('pharmacyAddress'),
    }),
    insurance: group({
      insurer: text('insurer'),
      memberId: code('memberId'),
      groupNumber: code('groupNumber'),
      holder: text('holder'),
    }),
    tags: tagged && readTags(tagged),
  };
}
