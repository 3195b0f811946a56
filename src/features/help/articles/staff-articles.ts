import type { StaffArticle } from './article';

export const FOR_STAFF: StaffArticle[] = [
  {
    title: 'Find a patient',
    needs: ['view-patients'],
    steps: [
      'Choose the magnifier in the top bar, or press Ctrl+K (Cmd+K on a Mac).',
      'Type part of a name, an email, a phone number or a birth date. Case and accents do not matter.',
    ],
    link: { to: '/patients', label: 'Open the patient list' },
  },
  {
    title: 'Add and invite a patient',
    needs: ['view-patients', 'edit-patients'],
    steps: [
      'Open **Patients** and choose **Add patient**.',
      'Enter their name, date of birth and email, and leave **Send an invitation now** ticked.',
      'To invite them later, or again, open their chart and choose **Invite** or **Resend**.',
    ],
    note: 'The link works for 14 days, and asks for their date of birth.',
    link: { to: '/patients/new', label: 'Add a patient' },
  },
  {
    title: 'Answer a patient who asks to join',
    needs: ['view-patients', 'edit-patients'],
    steps: [
      'Give the patient the Practice ID, which is at the top of your dashboard.',
      'Their request appears in **Patients**, under **Asking to join**. Choose **Approve** or **Decline**.',
    ],
    link: { to: '/patients', label: 'Open the requests' },
  },
  {
    title: 'Import a patient list',
    needs: ['view-patients', 'edit-patients'],
    steps: [
      'Save your list from its spreadsheet as CSV, with names and dates of birth.',
      'Open **Patients**, choose **Import**, and pick the file.',
      'Check the preview. It lists each row that is left out, and why.',
    ],
    link: { to: '/patients/import', label: 'Import patients' },
  },
  {
    title: 'Archive or restore a patient',
    needs: ['view-patients', 'edit-patients'],
    steps: [
      'Open their chart and choose **Archive**, beside their contact details.',
      'To undo it, search for them, open the chart and choose **Restore**.',
    ],
    note: 'Their chart, visits and login stay as they are.',
  },
  {
    title: 'Add lab results to a chart',
    needs: ['view-patients', 'view-charts', 'edit-charts'],
    steps: [
      'Open the chart, then its **Lab results** tab.',
      'Choose **Enter a result** to type one, or **Import** to read a FHIR file.',
    ],
    note: 'A patient with a login is told. Only the side that entered a result can correct it.',
  },
];
