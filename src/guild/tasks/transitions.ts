import type { TaskStatus } from '../../platform/database/models.js'
import type { Transitions } from '../core/state-machine.js'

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

export const ENDED: TaskStatus[] = ['COMPLETED', 'CANCELLED']

export const STARTABLE: TaskStatus[] = ['OPEN', 'ASSIGNED', 'BLOCKED']

/** For a filter on a whole board. Unlike "not ended", the index can skip a long history with it. */
export const UNFINISHED: TaskStatus[] = ['OPEN', 'ASSIGNED', 'IN_PROGRESS', 'BLOCKED', 'IN_REVIEW']
