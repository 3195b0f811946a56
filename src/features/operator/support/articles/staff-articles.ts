import type { StaffArticle } from './article';

export const FOR_STAFF: StaffArticle[] = [
  {
    title: 'Find a patient',
    needs: ['view-patients'],
    steps: [
      'Choose **Search**, or the magnifier, in the top bar, or press Ctrl+K (Cmd+K on a Mac).',
      'Type part of a name, an email, a phone number or a birth date. Case and accents do not matter.',
    ],
    link: { to: '/patients', label: 'Open the patient list' },
  },
  {
    title: 'Give a parent or guardian access',
    needs: ['view-patients', 'edit-patients'],
    steps: [
      'Open the child’s chart, then **Admin**, **Family and carers**.',
      'Choose **Add a guardian**, or **Grant access** beside one who is listed.',
    ],
    note: 'Each guardian gets a login of their own. Do not send the child’s own invitation to a parent’s address.',
    link: { to: '/patients', label: 'Open the patient list' },
  },
  {
    title: 'Prepare for a visit',
    needs: ['view-patients', 'view-charts'],
    steps: [
      'Open the chart. **Since last visit** lists what has changed, and each line leads to its source.',
      'Choose **Ask for a check-in** to have the patient rate how they feel before they come.',
      'Open **Timeline**, and choose a treatment to compare the year before it with the time during it.',
    ],
    note: 'The last visit is the latest one before today that was marked arrived or completed.',
    link: { to: '/patients', label: 'Open the patient list' },
  },
  {
    title: 'Write a note and a care plan',
    needs: ['view-patients', 'edit-charts'],
    steps: [
      'Choose **Open visit** on the appointment. Without one, open the chart’s **Visits**, **Notes** and choose **Write a note**. It is saved as you type.',
      'Choose **Sign**, and say whether the patient may see it. After that you can only add to it.',
      'Signing can update the care plan. To change it between visits, open **Treatment**, **Care plan**, revise it, and choose **Publish**.',
    ],
    link: { to: '/templates', label: 'Manage your practice’s templates' },
  },
  {
    title: 'See whether a treatment is working',
    needs: ['view-patients', 'edit-charts'],
    steps: [
      'In the chart, open **Treatment**, **Trials** and choose **New trial**.',
      'Choose what should change, which way, and the day of the review.',
      'On that day the trial is in your inbox with its verdict. Read **Keep in mind**, and choose **Decide**.',
    ],
    note: 'A trial compares one person before and after, so it does not show what caused a change.',
    link: { to: '/outcomes', label: 'Open Outcomes' },
  },
  {
    title: 'Build a form or a consent',
    needs: ['edit-charts'],
    steps: [
      'Open **Settings**, **Forms and consents** and choose **New form**.',
      'Add its questions. A form with a signature is a consent.',
      'Try it with **Preview**, and choose **Publish**.',
    ],
    link: { to: '/form-builder', label: 'Open Forms and consents' },
  },
  {
    title: 'Send forms to a patient',
    needs: ['view-patients', 'edit-patients'],
    steps: [
      'In the chart, open **Forms**. It is under **History**, or under **Admin** if you may not view charts.',
      'Choose **Send forms**, or **Show a QR code** for someone who is at the desk.',
    ],
    note: 'The patient needs no login.',
    link: { to: '/patients', label: 'Open the patient list' },
  },
  {
    title: 'Order tests or write a prescription',
    needs: ['view-patients', 'edit-charts'],
    steps: [
      'In the chart, open **Treatment**, **Orders** and choose **Order tests**. Press Enter after each test or saved panel.',
      'Choose **Place order**, and print the requisition. Results close the order as they arrive.',
      'For a medication on the list, choose **Prescribe**, and then print and sign the sheet.',
    ],
    note: 'Nothing is sent to a lab or a pharmacy.',
    link: { to: '/saved-panels', label: 'Manage your practice’s saved panels' },
  },
  {
    title: 'Work through your inbox',
    needs: [],
    steps: [
      'Open **Inbox**, which lists what waits for you, as far as your role reaches.',
      'Choose **New task**, or the button beside a row, to make a task for yourself or a colleague.',
    ],
    link: { to: '/inbox', label: 'Open your inbox' },
  },
  {
    title: 'Answer a message',
    needs: ['view-patients', 'messages'],
    steps: [
      'Open **Messages**. Whoever has waited longest is at the top.',
      'Reply, choose **No reply needed**, or pick a colleague under **Assigned to**.',
    ],
    link: { to: '/messages', label: 'Open Messages' },
  },
  {
    title: 'Add and invite a patient',
    needs: ['view-patients', 'edit-patients'],
    steps: [
      'Open **Patients** and choose **Add patient**.',
      'Enter their name, date of birth and email, and leave **Send an invitation now** ticked.',
      'To invite them later, or again, open their chart and choose **Invite** or **Resend**.',
      'If the chart says that the invitation waits, someone who may view charts checks the address there and chooses **Release and send**.',
      'If the wrong person has accepted, someone who may edit charts chooses **Detach login** under **Admin**, **Details**.',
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
    title: 'Import a patient list, or move in from another system',
    needs: ['view-patients', 'edit-patients'],
    steps: [
      'Save your list as CSV or an Excel workbook, with names, dates of birth and any ids from the old system.',
      'Open **Settings**, **Import patients and records**, and pick the file.',
      'Check the dry run. It shows how each column was understood, and each row that is left out.',
    ],
    note: 'Appointments, medications, notes, balances and documents follow in the same way, as far as your role reaches. Each import can be undone.',
    link: { to: '/practice/import', label: 'Import patients' },
  },
  {
    title: 'Review lab results',
    needs: ['review-labs'],
    steps: [
      'Open **Lab review**. Patients with a critical result come first, then those with one out of range.',
      'Choose a patient, and mark one result, one day’s or all that are shown.',
      'To take a review back, choose **Reopen** beside it.',
    ],
    note: 'A result that is corrected afterwards comes back to the queue. **History** lists who reviewed what and when.',
    link: { to: '/lab-review', label: 'Open the queue' },
  },
  {
    title: 'Set an optimal range',
    needs: ['review-labs'],
    steps: [
      'Open **Settings**, then **Optimal ranges**, and choose **Add a range**.',
      'Choose the test and its unit, and enter a low end, a high end or both.',
    ],
    note: 'Staff and your patients see it beside the lab’s range, labelled as the practice’s. It never changes a flag.',
    link: { to: '/lab-review/optimal-ranges', label: 'Open the optimal ranges' },
  },
  {
    title: 'Archive or restore a patient',
    needs: ['view-patients', 'edit-patients'],
    steps: [
      'Open their chart and choose **Archive**, under **Contact**. If you may view charts, that is under **Admin**, **Details**.',
      'To undo it, search for them, open the chart and choose **Restore**.',
    ],
    note: 'Their chart, visits and login stay as they are.',
  },
  {
    title: 'Book a visit',
    needs: ['view-patients', 'view-appointments', 'manage-appointments'],
    steps: [
      'Open **Calendar** and choose **Book a visit**.',
      'Pick the patient, type, provider, date and time, then choose **Book visit**.',
    ],
    note: 'Times are on the clock of the branch. If the time is taken, you are told of the clash and can save anyway.',
    link: { to: '/calendar?book=1', label: 'Book a visit' },
  },
  {
    title: 'Move, cancel or check in a visit',
    needs: ['view-appointments', 'manage-appointments'],
    steps: [
      'Choose the visit in **Calendar**.',
      'Choose **Move**, **Cancel visit** or, on its day, **Mark arrived**.',
    ],
    note: 'You can also drag a visit, or focus it, use the arrow keys and press Enter.',
    link: { to: '/calendar', label: 'Open the calendar' },
  },
  {
    title: 'Confirm a visit that a patient asked for',
    needs: ['view-appointments', 'manage-appointments'],
    steps: [
      'Open **Calendar** and switch to **Requests**.',
      'Open the request, and choose **Confirm** or **Decline**.',
    ],
    link: { to: '/calendar?view=requests', label: 'Open the visit requests' },
  },
  {
    title: 'Set working hours and time off',
    needs: ['view-appointments', 'manage-appointments'],
    steps: [
      'Open **Settings**, **Hours and time off**, and pick the provider.',
      'Change the week and choose **Save hours**, or choose **Add time off**.',
    ],
    note: 'Patients can ask only for free times within these hours.',
    link: { to: '/calendar/hours', label: 'Open hours and time off' },
  },
  {
    title: 'Add lab results to a chart',
    needs: ['view-patients', 'view-charts', 'edit-charts'],
    steps: [
      'Open the chart, then **Results**, **Lab results**.',
      'Choose **Enter a result** to type one, or **Import** to read the lab’s PDF, a photo, a spreadsheet or pasted text.',
    ],
    note: 'A patient with a login is told. Only the side that entered a result can correct it.',
  },
  {
    title: 'Bill a visit',
    needs: ['patient-billing'],
    steps: [
      'Open **Patient billing**. Completed and missed visits wait under **To invoice**.',
      'Choose **Invoice**, or **Edit** to add a product or a discount first.',
      'Choose **Record payment**, and pick the method.',
    ],
    note: 'Set your prices under **Settings**, **Fees and payments**.',
    link: { to: '/patient-billing', label: 'Open Patient billing' },
  },
  {
    title: 'Let patients book online',
    needs: ['manage-practice'],
    steps: [
      'Open **Settings**, **Visit types and booking** and choose **Add a type**. Open at least one type to new patients.',
      'Turn on the public page, and put its address on your website.',
    ],
    note: 'The page offers only free times within a provider’s working hours.',
    link: { to: '/visit-types', label: 'Open Visit types and booking' },
  },
  {
    title: 'Invite a colleague',
    needs: ['manage-staff'],
    steps: [
      'Open **Settings**, **Staff** and choose **Invite staff**.',
      'Enter their email, choose a role and branches, then choose **Send invitation**.',
    ],
    note: 'A provider can also ask with your Practice ID, and then appears under **Asking to join**.',
    link: { to: '/staff', label: 'Open Staff' },
  },
  {
    title: 'End a colleague’s access',
    needs: ['manage-staff'],
    steps: [
      'Open **Settings**, **Staff** and choose their name.',
      'Under **Access**, choose **Deactivate**, which can be undone, or **Remove**.',
    ],
    note: 'It applies at once. What they wrote keeps their name.',
    link: { to: '/staff', label: 'Open Staff' },
  },
  {
    title: 'Create a role',
    needs: ['manage-roles'],
    steps: [
      'Open **Settings**, **Roles** and choose **New role**.',
      'Name it, tick its rights and the people to move into it, then choose **Create role**.',
    ],
    note: 'You can give only rights that you have yourself.',
    link: { to: '/roles', label: 'Open Roles' },
  },
  {
    title: 'Subscribe, change plan or cancel',
    needs: ['manage-billing'],
    steps: [
      'Open **Settings**, **Subscription** and choose **Subscribe** under a plan. You pay on Stripe’s own page.',
      'Later, choose **Change plan**, **Change payment method** or **Cancel subscription**.',
      'If a payment fails, choose **Pay** beside the invoice that is due.',
    ],
    note: 'If the subscription lapses, you cannot add staff or patients. Your records stay open.',
    link: { to: '/billing', label: 'Open Subscription' },
  },
  {
    title: 'Export a patient’s record',
    needs: ['view-charts'],
    steps: [
      'Open the patient’s chart. Under **Admin**, **Details**, choose **Download zip**.',
      'Read README.txt in it, which says what was withheld or left out.',
    ],
    note: 'It includes signed notes that were not shared with the patient. Patients export their own record from Settings.',
    link: { to: '/patients', label: 'Open Patients' },
  },
  {
    title: 'Connect other software with an API key',
    needs: ['manage-practice'],
    steps: [
      'Open **Settings**, then **API keys**, and choose **Issue a key**. Only an Owner can.',
      'Give the other software the key and the address. The key is shown once.',
      'To end its access, choose **Revoke**.',
    ],
    note: 'A key reads every chart of the practice, and can change nothing.',
    link: { to: '/api-keys', label: 'Open API keys' },
  },
  {
    title: 'Require two-step login, or change the idle time',
    needs: ['manage-practice'],
    steps: [
      'Open **Settings**, then **Login rules**. Set up two-step login for yourself first.',
      'Tick **Require two-step login**, choose how long staff may be idle, and choose **Save rules**.',
    ],
    note: 'Staff without two-step login are logged out, and set it up when they next log in.',
    link: { to: '/settings/security', label: 'Open Security' },
  },
  {
    title: 'Add a branch',
    needs: ['manage-practice'],
    steps: [
      'Open **Settings**, **Practice and branches** and choose **Add branch**.',
      'Enter its address, phone number and time zone. Its calendar runs on that zone.',
    ],
    link: { to: '/practice', label: 'Open Practice and branches' },
  },
  {
    title: 'Find out who opened a chart',
    needs: ['view-audit-log'],
    steps: [
      'Open **Settings**, **Audit log** and search for the patient’s name.',
      'Narrow it by **Kind**, **Outcome** or dates.',
      'Choose **Export CSV** for every entry that matches.',
    ],
    note: 'Patients can see who opened their own record. Reading the log is logged too.',
    link: { to: '/audit-log', label: 'Open the audit log' },
  },
];
