import * as z from 'zod/mini';
import { anyone, staffWith } from '@core/contract/access';
import { endpoints, type Topic } from '@core/contract/endpoint';
import { instant } from '@core/contract/shapes';
import { requiredText } from '@core/rules/text';

const topic: Topic = {
  chapter: 'Sharing',
  subject: 'the whole practice',
  events: { allowPracticeExport: 'Asked to export the whole practice' },
};

export const passwordForm = z.object({
  password: z.string().check(z.minLength(1, 'Enter your password')),
});

export const practiceExport = endpoints(topic, {
  allowPracticeExport: {
    method: 'POST',
    path: '/practice/export',
    summary: 'An address that downloads the whole practice once. Needs an Owner’s fresh ID token.',
    access: staffWith('manage-practice'),
    keyed: false,
    audit: 'export',
    body: z.object({ idToken: requiredText('The ID token is missing') }),
    response: z.object({ url: z.string(), expiresAt: instant }),
  },
  // With no bearer, so that the browser itself can save a zip that would not fit in a page's memory.
  exportPractice: {
    method: 'GET',
    path: '/practice/export/download',
    summary: 'All that a practice may see, as a zip of FHIR NDJSON, CSV and original files',
    access: anyone,
    query: z.object({ ticket: requiredText('The ticket is missing') }),
    response: 'file',
  },
});
