import { expect } from 'vitest'

export const hasEnded = ({ status }) => status === 'COMPLETED' || status === 'CANCELLED'

/** The table in docs/board.md. */
function statusFrom(children) {
  const all = children.map((child) => child.status)
  const unfinished = children.filter((child) => !hasEnded(child)).map((child) => child.status)
  const lines = {
    COMPLETED: unfinished.length === 0 && all.includes('COMPLETED'),
    CANCELLED: unfinished.length === 0,
    BLOCKED: all.includes('BLOCKED'),
    IN_REVIEW: unfinished.every((status) => status === 'IN_REVIEW'),
    IN_PROGRESS: ['IN_PROGRESS', 'IN_REVIEW', 'COMPLETED'].some((status) => all.includes(status)),
    ASSIGNED: all.includes('ASSIGNED'),
    OPEN: true,
  }
  return Object.keys(lines).find((status) => lines[status])
}

export function expectParentsFollowChildren({ state }, before) {
  for (const task of state.tasks) {
    const was = before.tasks.find(({ id }) => id === task.id)
    if (was?.status === 'CANCELLED') expect(task.status, `${task.code} had ended`).toBe(was.status)
    const children = state.tasks.filter((each) => each.parentId === task.id)
    expect(task.derived, `${task.code} has children`).toBe(children.length > 0)
    if (children.length === 0) continue

    // A shared task may have been started and released before its first slot was opened.
    const attempt = was?.attempt ?? 0
    expect(task, 'a parent is not worked').toMatchObject({ actorId: null, attempt })
    // Cancelling a parent ends its children, but does not undo those that were completed.
    if (task.status === 'CANCELLED' && children.every(hasEnded)) continue
    expect(task.status, `the parent ${task.code}`).toBe(statusFrom(children))
  }
}

export function blockersOf(tasks, task) {
  if (!task) return []
  const parent = tasks.find(({ id }) => id === task.parentId)
  return [...tasks.filter(({ id }) => task.blockerIds.includes(id)), ...blockersOf(tasks, parent)]
}

export function expectNoEarlyWork({ state }, before) {
  for (const task of state.tasks.filter((each) => !each.derived)) {
    if (['IN_PROGRESS', 'IN_REVIEW', 'COMPLETED'].includes(task.status)) {
      expect(task.attempt, `${task.code} was started`).toBeGreaterThan(0)
    }
    const was = before.tasks.find(({ id }) => id === task.id)
    if (task.attempt === (was?.attempt ?? 0)) continue
    expect([null, 'APPROVED'], `the plan of ${task.code}`).toContain(task.planStatus)
    const unfinished = blockersOf(state.tasks, task).filter((each) => !hasEnded(each))
    expect(unfinished, `the blockers of ${task.code}`).toEqual([])
  }
}

export function expectNoApprovalOfOwnWork({ state, authority }) {
  const own = state.verdicts.filter(
    ({ reviewerId, authorId }) =>
      !reviewerId || !authorId || authority.rootOf(reviewerId) === authority.rootOf(authorId),
  )
  expect(own, 'approved by its author, or by nobody').toEqual([])
}
