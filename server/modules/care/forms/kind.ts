import { Readable } from 'node:stream';
import { isNull } from 'drizzle-orm';
import { describeFiller, describeScore } from '@core/care/forms/describe';
import { evaluate } from '@core/care/forms/evaluate';
import { flatten } from '@core/care/forms/lay-out';
import type { FormResponse } from '@core/care/forms/response-contract';
import { describeValue, isAttached } from '@core/care/forms/values';
import { formFiles, formResponses } from '@server/db/schema/forms';
import type { Download } from '@server/http/route';
import { csvTable } from '@server/modules/record/kind/csv-table';
import type { Exported, Kind, Viewing } from '@server/modules/record/kind/kind';
import { pathOf } from '@server/modules/record/kind/original-file';
import { hasRows, moveRows } from '@server/modules/record/kind/patient-rows';
import { entriesIn, returnRows } from '@server/modules/record/kind/unjoining';
import { toResources } from './fhir';
import { readFormFile } from './files';
import { findNews, readResponses, readSummaries } from './read-responses';
import { toResponsePdf } from './response-pdf';
import { responseRoutes } from './response-routes';

function toExport(all: FormResponse[], viewing: Viewing): Exported {
  const answers = all.flatMap((response) =>
    flatten(evaluate(response.definition, response.answers).places).flatMap(({ item, values }) =>
      values.map((value) => ({ response, item, value })),
    ),
  );
  const attached = answers.flatMap(({ response, value }) =>
    isAttached(value)
      ? { name: value.name, read: () => readFormFile(viewing, response.id, value.fileId) }
      : [],
  );
  const signed = all
    .filter(({ consent }) => consent)
    .map((response) => ({
      name: `${response.date} ${response.title}.pdf`,
      async read(): Promise<Download> {
        const { bytes, contentType } = await toResponsePdf(viewing, response);
        return { chunks: Readable.from([bytes]), size: bytes.length, contentType };
      },
    }));
  return {
    tables: {
      'forms.csv': csvTable(all, {
        'Sent at': ({ createdAt }) => createdAt,
        Practice: ({ practiceName }) => practiceName,
        Form: ({ title }) => title,
        Version: ({ formVersion }) => formVersion,
        'Filled in by': ({ filledBy }) => describeFiller(filledBy),
        Score: ({ score }) => score,
        Band: ({ band }) => band,
        Subscales: ({ subscales }) =>
          subscales.map((each) => `${each.name}: ${describeScore(each)}`).join('\n'),
        'Signed by': ({ consent }) => consent && `${consent.signer} (${consent.relation})`,
        'Expires at': ({ consent }) => consent?.expiresAt,
        'Withdrawn at': ({ consent }) => consent?.withdrawn?.at,
      }),
      'form-answers.csv': csvTable(answers, {
        'Sent at': ({ response }) => response.createdAt,
        Form: ({ response }) => response.title,
        Question: ({ item }) => item.text,
        Answer: ({ item, value }) => describeValue(item, value),
      }),
    },
    files: [...attached, ...signed].map(({ name, read }, index) => ({
      pathFor: () => pathOf('forms', index, name, [name.split('.').at(-1)?.toLowerCase() ?? '']),
      read,
    })),
  };
}

export const formResponsesKind = {
  owner: 'practice',
  root: formResponses,
  tables: [formResponses, formFiles],
  routes: responseRoutes,
  rowIds: {},
  isHeldBy: (patientId) => hasRows(patientId, [formResponses]),
  async join(joining) {
    await moveRows(joining, formResponses);
    await moveRows(joining, formFiles);
  },
  entries: entriesIn(formResponses, {
    what: 'Form',
    name: formResponses.title,
    date: formResponses.date,
    where: isNull(formResponses.deletedAt),
  }),
  unjoin: (unjoining) => returnRows(unjoining, formResponses, formFiles),
  close: null,
  read: ({ db, scope, now }) => readResponses(db, scope, now),
  omissions: () => [],
  toExport,
  toFhir: (all, { scope, timeZone }) =>
    all.flatMap((each) => toResources(scope.patientId, each, timeZone)),
  changes: async ({ db, scope, now, sinceInstant }) => ({
    forms: findNews(await readSummaries(db, scope, now), sinceInstant),
  }),
  timeline: null,
} satisfies Kind<FormResponse[]>;
