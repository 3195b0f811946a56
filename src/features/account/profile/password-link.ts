export const PASSWORD_HASH = '#password';

/** The form lies far down the Settings page. */
export const TO_CHANGE_PASSWORD = { to: `/settings${PASSWORD_HASH}`, label: 'Change password' };
