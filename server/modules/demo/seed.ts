import type { Backend } from '../../http/route';

export async function seedDemo(_backend: Backend, _now: Date): Promise<void> {}
