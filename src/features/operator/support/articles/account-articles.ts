import type { Article } from './article';

export const FOR_EVERYONE: Article[] = [
  {
    title: 'Change your password',
    steps: [
      'Open **Settings** from the menu under your name.',
      'Enter your current password and the new one twice, then choose **Change Password**.',
    ],
    note: 'You are logged out on every device. If you have forgotten it, log out and use the link on the login page.',
    link: { to: '/settings', label: 'Open Settings' },
  },
  {
    title: 'Turn on two-step login',
    steps: [
      'Open **Settings**, then **Security**, and choose **Set up two-step login**.',
      'Scan the QR code with an authenticator app on your phone, and enter the code that it shows.',
      'Save the recovery codes somewhere other than your phone.',
    ],
    note: 'Every login then takes a code, with Google and after a password reset too. This is also called two-factor authentication or 2FA.',
    link: { to: '/settings/security', label: 'Open Security' },
  },
  {
    title: 'Replace a lost or new phone',
    steps: [
      'Log in. Without the old phone, enter a recovery code where the code is asked for.',
      'In **Security**, choose **Change app** and scan the QR code with the new phone.',
      'Enter a code from the new app, and one from the old app or another recovery code.',
    ],
    note: 'Without phone or recovery codes, only whoever runs this server can let you back in. Ask your practice.',
    link: { to: '/settings/security', label: 'Open Security' },
  },
  {
    title: 'Log out another device',
    steps: [
      'Open **Settings**, then **Security**. **Devices** lists where you are logged in.',
      'Choose **Log out** beside one, or **Log out all other devices**.',
    ],
    note: 'If a device is not yours, change your password too.',
    link: { to: '/settings/security', label: 'Open Security' },
  },
  {
    title: 'Log in with Google',
    steps: [
      'On the login page, choose **Continue with Google**.',
      'Pick the Google account that has the address you registered with.',
    ],
    note: 'The login page says so if Google is not enabled here.',
  },
  {
    title: 'Go anywhere by keyboard',
    steps: [
      'Press Ctrl+K (Cmd+K on a Mac), or choose the magnifier in the top bar.',
      'Type the start of a page, a setting or something to do, such as “log out”.',
      'Choose a row with the arrow keys, and press Enter.',
    ],
  },
  {
    title: 'Keep up with notifications',
    steps: [
      'The bell in the top bar counts what you have not read.',
      'Choose a notification to go to what it is about, or choose **Mark all as read**.',
    ],
  },
  {
    title: 'Switch between a practice and your own record',
    steps: ['Open the menu under your name.', 'Choose a line that begins with **Switch to**.'],
    note: 'These lines appear when one account has several places, such as two practices. Each has its own notifications.',
  },
];

export const FOR_DELETED: Article[] = [
  {
    title: 'Restore your account',
    steps: ['Open **Dashboard**.', 'Choose **Restore my account**.'],
    note: 'Your whole record comes back, shared with the same practices as before.',
    link: { to: '/', label: 'Go to Restore' },
  },
];

export const FOR_PROVIDERS: Article[] = [
  {
    title: 'Join a practice',
    steps: [
      'Ask the practice for its Practice ID, which is on its dashboard.',
      'Enter it with your license number and specialties on the onboarding page.',
      'Once the practice approves, choose **Open the practice** on your dashboard.',
    ],
    note: 'If the practice emailed you an invitation, open the link in that email instead.',
    link: { to: '/onboarding', label: 'Open onboarding' },
  },
];

export const FOR_OPERATORS: Article[] = [
  {
    title: 'Answer a support ticket',
    steps: [
      'Open **Support Center**. The ticket that has waited longest is at the top.',
      'Write under **Reply** and choose **Send reply**.',
      'When it is settled, choose **Close ticket**. It cannot be reopened.',
    ],
    link: { to: '/admin/tickets', label: 'Open Support Center' },
  },
  {
    title: 'Disable or enable an account',
    steps: [
      'Open **Manage Users** and search by name or email.',
      'Choose **Disable** or **Enable**, and confirm.',
    ],
    note: 'A disabled account is logged out everywhere and cannot log in. You cannot disable your own.',
    link: { to: '/admin/users', label: 'Open Manage Users' },
  },
  {
    title: 'Disable or enable a practice',
    steps: [
      'Open **Practice Management** and find the practice.',
      'Choose **Disable** or **Enable**, and confirm.',
    ],
    note: 'Its staff can still log in, read that it is disabled and open a ticket. Patients keep their own records.',
    link: { to: '/admin/practices', label: 'Open Practice Management' },
  },
  {
    title: 'Reset someone’s two-step login',
    steps: [
      'Make sure who is asking, in person or by calling a number that you already have.',
      'On the server, run **throughline reset-second-factor** followed by their email address.',
    ],
    note: 'They are logged out everywhere and told by email. With the embedded database, stop the server first.',
  },
  {
    title: 'Add another operator',
    steps: [
      'On the server, run **throughline create-operator** followed by their email address.',
      'If the address is new, type a password when asked. A verified account keeps its own.',
    ],
    note: 'With the embedded database, stop the server first.',
  },
];
