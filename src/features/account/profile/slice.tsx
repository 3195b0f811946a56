import { Settings, User, UserPen } from 'lucide-react';
import { everyoneActive, type Audience } from '@/components/slices/audience';
import { lazyScreen } from '@/components/slices/lazy-screen';
import type { Slice } from '@/components/slices/slice';

const ProfilePage = lazyScreen(async () => (await import('./profile-page')).ProfilePage);
const EditProfilePage = lazyScreen(
  async () => (await import('./edit-profile-page')).EditProfilePage,
);
const OnboardingPage = lazyScreen(async () => (await import('./onboarding-page')).OnboardingPage);
const SettingsPage = lazyScreen(async () => (await import('./settings-page')).SettingsPage);

const providers: Audience = ({ kind }) => kind === 'staff' || kind === 'provider';

export const profileSlice: Slice = {
  screens: [
    { path: 'profile', element: <ProfilePage />, shownTo: everyoneActive },
    { path: 'profile/edit', element: <EditProfilePage />, shownTo: providers },
    { path: 'onboarding', element: <OnboardingPage />, shownTo: providers, title: 'Onboarding' },
    { path: 'settings', element: <SettingsPage />, shownTo: everyoneActive },
  ],
  menu: [
    {
      to: '/settings',
      label: 'Settings',
      icon: Settings,
      shownTo: everyoneActive,
      order: 900,
      keywords: 'change password preferences units email notifications',
    },
  ],
  settings: [
    {
      to: '/profile',
      label: 'Profile',
      detail: 'Your email, user ID and role',
      icon: User,
      under: 'account',
      shownTo: everyoneActive,
      order: 10,
    },
    {
      to: '/profile/edit',
      label: 'Edit profile',
      detail: 'Your name, picture and professional details',
      icon: UserPen,
      under: 'account',
      shownTo: providers,
      order: 20,
    },
  ],
};
