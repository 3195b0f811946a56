import { calls } from '@core/client/use-case';
import { onlinePayments } from './contract';

export const getPaymentConnection = calls(onlinePayments.getPaymentConnection);
export const connectPayments = calls(onlinePayments.connectPayments);
export const disconnectPayments = calls(onlinePayments.disconnectPayments);
export const getPaymentOptions = calls(onlinePayments.getPaymentOptions);
export const startInvoiceCheckout = calls(onlinePayments.startInvoiceCheckout);
export const confirmInvoiceCheckout = calls(onlinePayments.confirmInvoiceCheckout);
