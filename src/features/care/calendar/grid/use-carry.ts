import { useRef, useState, type ComponentProps, type PointerEvent } from 'react';
import type { Appointment } from '@core/care/calendar/appointment-contract';
import { DAY_MINUTES, minutesOf, toMinutes } from '@core/time/wall-clock';
import { columnAt, PIXELS_PER_MINUTE, STEP } from './geometry';

/** A visit on its way to another place. `start` is in minutes. */
export interface Carried {
  visit: Appointment;
  column: number;
  start: number;
}

/** A press that wanders less than this is a click. */
const DRAG_PIXELS = 5;

const ARROWS: Record<string, [columns: number, steps: number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

interface Options {
  widths: number[];
  onDrop: (carried: Carried) => Promise<void>;
  onOpen: (id: string) => void;
}

function clamp(value: number, max: number): number {
  return Math.min(Math.max(value, 0), max);
}

/** Moving by mouse and by keyboard. Touch is left to scroll, and moves a visit through its form. */
export function useCarry({ widths, onDrop, onOpen }: Options): {
  carried: Carried | null;
  handlersFor: (visit: Appointment, column: number) => ComponentProps<'button'>;
} {
  const [carried, setCarried] = useState<Carried | null>(null);
  const grab = useRef<{ x: number; y: number; isDragging: boolean } | null>(null);
  const swallowsClick = useRef(false);
  const isSaving = useRef(false);

  function carry(visit: Appointment, column: number, start: number): void {
    if (isSaving.current) return;
    const latest = DAY_MINUTES - STEP - minutesOf(visit);
    setCarried({ visit, column: clamp(column, widths.length - 1), start: clamp(start, latest) });
  }

  function letGo(): void {
    grab.current = null;
    if (!isSaving.current) setCarried(null);
  }

  async function drop(from: Carried): Promise<void> {
    if (!carried || isSaving.current) return;
    isSaving.current = true;
    if (carried.column !== from.column || carried.start !== from.start) await onDrop(carried);
    isSaving.current = false;
    setCarried(null);
  }

  /** Measured on the grid and not the window, so that scrolling during a drag counts. */
  function locate(event: PointerEvent): { x: number; y: number; column: number } {
    const grid = event.currentTarget.closest('[data-grid]') ?? event.currentTarget;
    const { left, top, width } = grid.getBoundingClientRect();
    const x = event.clientX - left;
    return { x, y: event.clientY - top, column: columnAt(widths, x / width) };
  }

  function handlersFor(visit: Appointment, column: number): ComponentProps<'button'> {
    const home = { visit, column, start: toMinutes(visit.startTime) };
    const current = carried?.visit.id === visit.id ? carried : null;
    return {
      onPointerDown(event) {
        swallowsClick.current = false;
        if (event.button !== 0 || event.pointerType === 'touch') return;
        grab.current = { ...locate(event), isDragging: false };
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        if (!grab.current) return;
        const at = locate(event);
        const down = at.y - grab.current.y;
        grab.current.isDragging ||= Math.hypot(at.x - grab.current.x, down) >= DRAG_PIXELS;
        if (!grab.current.isDragging) return;
        swallowsClick.current = true;
        carry(visit, at.column, home.start + Math.round(down / PIXELS_PER_MINUTE / STEP) * STEP);
      },
      onPointerUp() {
        if (grab.current?.isDragging) void drop(home);
        grab.current = null;
      },
      onPointerCancel: letGo,
      onBlur: () => current && letGo(),
      onClick() {
        if (!swallowsClick.current) onOpen(visit.id);
        swallowsClick.current = false;
      },
      onKeyDown(event) {
        if (!grab.current) swallowsClick.current = false;
        const arrow = event.altKey || event.metaKey ? undefined : ARROWS[event.key];
        const from = current ?? home;
        if (arrow) carry(from.visit, from.column + arrow[0], from.start + arrow[1] * STEP);
        else if (current && event.key === 'Enter') void drop(home);
        else if (current && event.key === 'Escape') letGo();
        else return;
        event.preventDefault();
      },
    };
  }

  return { carried, handlersFor };
}
