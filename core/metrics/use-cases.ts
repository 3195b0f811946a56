import { calls } from '../client/use-case';
import { metricImports } from '../contract/metric-imports';
import { metrics } from '../contract/metrics';

export const getMetricOverview = calls(metrics.getMetricOverview);
export const aggregateMetricValues = calls(metrics.aggregatePatientMetricValues);
export const listMetricValues = calls(metrics.listPatientMetricValues);
export const createMetricValue = calls(metrics.createMetricValue);
export const deleteMetricValue = calls(metrics.deleteMetricValue);
export const listMetricImports = calls(metricImports.listMetricImports);
export const undoMetricImport = calls(metricImports.undoMetricImport);
