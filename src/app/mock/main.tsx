import { createBrowserTokenStorage } from '@adapters/storage/browser-token-storage';
import { mount } from '../mount';
import { createMockApp } from './mock-app';

mount(await createMockApp(createBrowserTokenStorage()));
