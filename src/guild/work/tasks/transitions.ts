import type { TaskStatus } from '../../../platform/database/models.js'
import type { NextSteps, Transitions } from '../../kernel/state-machine.js'

export type TaskAction =
  | 'assign'
  | 'release'
  | 'cancel'
  | 'start'
  | 'progress'
  | 'block'
  | 'complete'
  | 'submit'
  | 'approve'
  | 'sendBack'
  | 'lapse'
  | 'reopen'

const whileHeld = { assign: 'ASSIGNED', release: 'OPEN', cancel: 'CANCELLED' } as const

/** `submit` is what completing means for a task that has a reviewer. */
export const TASK_TRANSITIONS: Transitions<TaskStatus, TaskAction> = {
  OPEN: { assign: 'ASSIGNED', cancel: 'CANCELLED', start: 'IN_PROGRESS' },
  ASSIGNED: { ...whileHeld, start: 'IN_PROGRESS', block: 'BLOCKED' },
  IN_PROGRESS: {
    ...whileHeld,
    progress: 'IN_PROGRESS',
    block: 'BLOCKED',
    complete: 'COMPLETED',
    submit: 'IN_REVIEW',
    lapse: 'OPEN',
  },
  BLOCKED: { ...whileHeld, start: 'IN_PROGRESS' },
  IN_REVIEW: { ...whileHeld, approve: 'COMPLETED', sendBack: 'ASSIGNED' },
  COMPLETED: { reopen: 'ASSIGNED' },
  CANCELLED: {},
}

export function taskNextSteps(code: string): NextSteps<TaskStatus, TaskAction> {
  const id = `(id: "${code}")`
  // A start begins a new attempt, and a write for the one before would be refused as stale.
  const start = `with taskStart${id}, which begins a new attempt.`
  const noResult = 'No result waits for a verdict. Wait until one is handed in.'
  const notHandedIn = {
    approve: noResult,
    sendBack: noResult,
    reopen: `It is still to be done. Change what it asks for with taskUpdate${id}.`,
  }
  return {
    OPEN: {
      ...notHandedIn,
      release: 'Nobody has it, so go on to other work.',
      otherwise: `Nobody has it. To work on it, take it ${start}`,
    },
    ASSIGNED: { ...notHandedIn, otherwise: `Start it first ${start}` },
    IN_PROGRESS: {
      ...notHandedIn,
      otherwise: `It is already under way: go on, and finish it with taskComplete${id}.`,
    },
    BLOCKED: { ...notHandedIn, otherwise: `Once you can go on, start it again ${start}` },
    IN_REVIEW: {
      reopen: `Wait for the verdict, or ask its reviewer to return it with taskSendBack${id}.`,
      otherwise: 'Its result is handed in, so wait for the verdict.',
    },
    COMPLETED: {
      otherwise: `It is done, so go on to other work. Until the quest is delivered, the leader can reopen it with taskReopen${id}.`,
    },
    CANCELLED: {
      reopen: 'For more work, add a new task with taskCreate.',
      otherwise: 'It has ended, so drop this work.',
    },
  }
}

export const ENDED: TaskStatus[] = ['COMPLETED', 'CANCELLED']

export const STARTABLE: TaskStatus[] = ['OPEN', 'ASSIGNED', 'BLOCKED']

/**
 * Use this list to filter a whole board. Unlike "not ended", it lets the index skip a long history.
 */
export const UNFINISHED: TaskStatus[] = ['OPEN', 'ASSIGNED', 'IN_PROGRESS', 'BLOCKED', 'IN_REVIEW']
