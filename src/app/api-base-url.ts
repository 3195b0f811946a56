const configured: unknown = import.meta.env.VITE_API_BASE_URL;

export const API_BASE_URL = typeof configured === 'string' && configured ? configured : '/api';
