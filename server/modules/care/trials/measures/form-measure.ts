import { eq } from 'drizzle-orm';
import { traceScores } from '@core/care/forms/trend';
import { formMeasuresOf } from '@core/care/trials/measure-choices';
import { forms } from '@server/db/schema/forms';
import { invalid } from '@server/http/refusal';
import { isId } from '@server/http/target';
import { findVersion, readForms } from '@server/modules/care/forms/read-forms';
import { readSummaries } from '@server/modules/care/forms/read-responses';
import type { MeasureReader } from './reader';

/** A form's id, followed for a subscale by a slash and its linkId. */
function split(code: string): [formId: string, subscale?: string] {
  const [formId = '', ...rest] = code.split('/');
  return rest.length > 0 ? [formId, rest.join('/')] : [formId];
}

export const formMeasure: MeasureReader = {
  async find({ db, scope: { practiceId } }, { measure }) {
    const [formId] = split(measure.code);
    const own =
      practiceId && isId(formId) ? await readForms(db, practiceId, eq(forms.id, formId)) : [];
    const found = formMeasuresOf(own).find(({ code }) => code === measure.code);
    const version = found && (await findVersion(db, formId, own[0]?.publishedVersion ?? null));
    if (!version)
      throw invalid({ 'measure.code': 'Give the id of a published form that has a score' });
    return { kind: 'form', ...found, unit: 'points', scoredAs: version.scoredAs };
  },

  toTarget: (_, value) => value,

  async read({ db, scope }, { code, scoredAs = 1 }) {
    const [formId, subscale] = split(code);
    const responses = (await readSummaries(db, scope, new Date())).filter(
      (each) => each.formId === formId,
    );
    return traceScores(responses, scoredAs, subscale).map((point) => ({
      ...point,
      comparator: null,
      origins: [],
    }));
  },
};
