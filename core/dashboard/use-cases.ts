import { calls } from '../client/use-case';
import { dashboards } from '../contract/dashboards';

export const getPracticeDashboard = calls(dashboards.getPracticeDashboard);
export const getPlatformDashboard = calls(dashboards.getPlatformDashboard);
export const getDisabledPractices = calls(dashboards.getDisabledPractices);
export const setGettingStarted = calls(dashboards.setGettingStarted);
