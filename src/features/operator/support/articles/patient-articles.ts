import { EXPORT_STEPS } from '@core/record/imports/wearables/export-steps';
import type { PatientArticle } from './article';

export const FOR_PATIENTS: PatientArticle[] = [
  {
    title: 'Fill in your health profile',
    steps: [
      'Open **My health**, **Health profile** and choose any of its eleven sections.',
      'Answer what you can, and save. What you type is kept as a draft until then.',
      'To change an answer later, open the section again. **History** keeps what it said before.',
    ],
    link: { to: '/intake', label: 'Open your health profile' },
  },
  {
    title: 'Fill in and sign forms',
    steps: [
      'Open **My health**, **Forms**, and choose a form that your practice has asked for.',
      'Your answers are kept as you type, so you can finish later.',
    ],
    note: 'Open a form that you have signed to download it, or to withdraw your consent.',
    link: { to: '/forms', label: 'Open your forms' },
  },
  {
    title: 'Add lab results',
    steps: [
      'Open **Results**, **Lab results**.',
      'Choose **Enter a result** to type one from a report, or **Import** to read the lab’s PDF, a photo, a spreadsheet or pasted text.',
      'An import shows what it read, and saves nothing until you confirm.',
    ],
    note: 'Choose the name of a test to see its trend over time, or **By date** to see every test side by side. Results from different labs share a trend when their units convert.',
    link: { to: '/labs', label: 'Open your lab results' },
  },
  {
    title: 'Import from a watch, ring or glucose sensor',
    steps: [
      'Export your data from the device’s app. The import page says how.',
      'Open **Results**, **Wearables**, choose **Import**, and choose the file.',
      'Check the days that it shows, untick what you do not want, and save. Keep the page open until it is done.',
    ],
    note: 'You can import a newer export at any time: nothing is added twice. To take an import back, open **Imported files**.',
    link: { to: '/wearables/import', label: 'Import wearable data' },
  },
  {
    title: 'Export from Apple Health, Fitbit and other apps',
    steps: Object.entries(EXPORT_STEPS).map(([app, steps]) => `**${app}**: ${steps}`),
    note: 'For any other app, look for an export to CSV. You can tell Throughline what its columns hold.',
    link: { to: '/wearables/import', label: 'Import wearable data' },
  },
  {
    title: 'Track weight, blood pressure and more',
    steps: [
      'Open **Results**, **Wearables** and choose **Enter a value**.',
      'Choose what you measured, type the number, and save.',
      'Choose a card to see its chart. Under **Readings** you can delete a value that you added.',
    ],
    note: 'Switch between US and metric units in **Settings**.',
    link: { to: '/wearables', label: 'Open your wearables' },
  },
  {
    title: 'Check in, and see how you are doing over time',
    steps: [
      'Open **Timeline** and choose **Check in**.',
      'Rate each line from 1 to 10, or skip it, and save.',
      'On the timeline, **Choose what to show** sets the ratings, lab results and wearable data that appear under your medications.',
    ],
    note: 'Choose a medication to compare the time before it with the time during it. That does not show what caused a change.',
    link: { to: '/timeline', label: 'Open your timeline' },
  },
  {
    title: 'Follow your care plan',
    steps: [
      'Open **Treatment**, **Care plan** to read what you and your clinician agreed.',
      'When you start a supplement or medication, choose **Add to medication list** and give the date.',
    ],
    note: 'Labs that are due also appear on your dashboard.',
    link: { to: '/plan', label: 'Open your care plan' },
  },
  {
    title: 'Write to your practice',
    steps: [
      'Open **Messages** and choose **New message**.',
      'You get an email when the practice answers.',
    ],
    note: 'Messages are not for emergencies.',
    link: { to: '/messages', label: 'Open Messages' },
  },
  {
    title: 'Add a genetics report',
    steps: [
      'Open **Results**, **Genetics**, and choose **Add a report**.',
      'Choose a PDF, a picture, or the raw data from a DNA test.',
    ],
    note: 'Choose a report’s name to view, download, rename or delete it. Throughline does not interpret it.',
    link: { to: '/genetics', label: 'Open your genetics reports' },
  },
  {
    title: 'Request or cancel a visit',
    steps: [
      'Open **Visits** and choose **Request a visit**.',
      'Pick a provider and a free time, then choose **Send request**. The time is held until the practice answers.',
      'To move or cancel a visit, find it under **Upcoming**.',
    ],
    note: 'For anything urgent, call your practice or the emergency services.',
    link: { to: '/visits', label: 'Open your visits' },
  },
  {
    title: 'See what you owe, and get a receipt',
    steps: [
      'Open **Billing** for your balance, invoices and payments.',
      'Choose **Receipt** beside a payment, or **Statement** beside the balance.',
      'If your practice takes payments online, choose **Pay online**.',
    ],
    link: { to: '/bills', label: 'Open Billing' },
  },
  {
    title: 'Share your record with a practice',
    inPerson: true,
    steps: [
      'Ask the practice for its Practice ID.',
      'Open **Settings**, **My practices** and enter it under **Join a practice**.',
      'You get a notification when the practice answers. It sees your record only if it approves.',
    ],
    link: { to: '/practices', label: 'Open My practices' },
  },
  {
    title: 'See who opened your record',
    steps: ['Open **Settings**, **Who opened the record**. Each line is one person on one day.'],
    note: 'Seeing your name in a patient list or on the calendar does not count as opening it.',
    link: { to: '/who-opened', label: 'See who opened it' },
  },
  {
    title: 'Keep part of your record from a practice',
    inPerson: true,
    steps: [
      'Open **Settings**, **My practices** and press **Choose what they see**.',
      'Untick what you would rather keep to yourself, and save. They see “Withheld” in its place.',
    ],
    note: 'They always see your name, birth date and gender, your visits and messages with them, and what they entered themselves.',
    link: { to: '/practices', label: 'Open My practices' },
  },
  {
    title: 'Stop sharing with a practice',
    inPerson: true,
    steps: [
      'Open **Settings**, **My practices** and press **Stop sharing**.',
      'Read what the practice keeps, and confirm. Your upcoming visits there are cancelled.',
    ],
    note: 'The practice keeps its own notes, plans, orders, visits, bills and messages, and a read-only copy of what it could see that day. You can ask to join again.',
    link: { to: '/practices', label: 'Open My practices' },
  },
  {
    title: 'Act for a child, or let a carer help you',
    steps: [
      'For a child, ask the practice to give you access as a guardian, and accept its invitation.',
      'The top bar says whose record is open. Press the name to switch.',
      'For help with your own record, open **Settings**, **Family and carers** and choose **Invite a carer**.',
    ],
    link: { to: '/family', label: 'Open Family and carers' },
  },
  {
    title: 'Export your record',
    steps: [
      'Open **Settings** and choose **Download zip**.',
      'Unpack it and open README.txt. Another clinic or app will want record.fhir.json.',
    ],
    note: 'The files are not encrypted, so keep them somewhere private. It works after you delete your account too.',
    link: { to: '/settings', label: 'Open Settings' },
  },
  {
    title: 'Bring medications and allergies from another clinic',
    steps: [
      'Download your record from the other clinic’s portal, as C-CDA (XML or zip) or FHIR (JSON).',
      'Open **Results**, **Lab results**, choose **Import**, and pick that file.',
      'Tick the allergies, conditions and medications that are still right, and save.',
    ],
    note: 'They are added to your lists of allergies, health problems and medications. Nothing that is there already is changed.',
    link: { to: '/labs/import', label: 'Import a file' },
  },
  {
    title: 'Delete your account',
    inPerson: true,
    steps: ['Open **Settings**.', 'Choose **Delete my account**, and confirm.'],
    note: 'Your future visits are cancelled. Your practices keep a dated, read-only copy. You can restore the account by logging in again.',
    link: { to: '/settings', label: 'Open Settings' },
  },
];
