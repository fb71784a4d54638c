import { leader, onSubject, someoneInParty } from './subjects.js'

export const UNFINISHED = ['OPEN', 'ASSIGNED', 'IN_PROGRESS', 'BLOCKED', 'IN_REVIEW']

const roster = (world, task) => world.inParty('roster', task)
export const assignee = (world, task) =>
  task.actorId && !task.lapsed ? [task] : roster(world, task)
export const withReason = ({ id }) => ({ id, reason: 'The boat leaks.' })

// Any command on a task first lets a lease that has run out lapse.
export function onTask(weight, from, actions, more) {
  return onSubject('tasks', { weight, from, follows: { tasks: ['lapse', ...actions] }, ...more })
}

export const ownWork = { scope: 'ACCEPT_QUEST', supervision: 'own work', holders: assignee }
export const leading = { scope: 'COORDINATE_PARTY', holders: leader }
// Who in the party reviews depends on who has left, which the tests of reviews cover.
export const reviewing = { scope: 'COORDINATE_PARTY', holders: roster }

export const taskMoves = {
  taskCreate: onSubject('quests', {
    ...leading,
    weight: 10,
    from: ['IN_PROGRESS'],
    args(quest, world, dice) {
      const someone = () => (dice.chance(65) ? someoneInParty(world, dice, quest) : null)
      const people = { assigneeId: someone(), reviewerId: someone() }
      return { input: { partyId: quest.partyId, title: 'Draw the shore', ...people } }
    },
  }),
  taskAssign: onTask(2, UNFINISHED, ['assign'], {
    ...leading,
    args: (task, world, dice) => ({ id: task.id, assigneeId: someoneInParty(world, dice, task) }),
  }),
  taskCancel: onTask(2, UNFINISHED, ['cancel'], leading),
  taskReopen: onTask(2, ['COMPLETED'], ['reopen', 'release'], { ...leading, args: withReason }),
  taskStart: onTask(9, ['OPEN', 'ASSIGNED', 'BLOCKED'], ['start'], ownWork),
  taskReportProgress: onTask(3, ['IN_PROGRESS'], ['progress'], ownWork),
  taskBlock: onTask(3, ['ASSIGNED', 'IN_PROGRESS'], ['block'], { ...ownWork, args: withReason }),
  taskRelease: onTask(3, ['ASSIGNED', 'IN_PROGRESS', 'BLOCKED'], ['release'], ownWork),
  taskComplete: onTask(10, ['IN_PROGRESS'], ['complete', 'submit'], ownWork),
  taskApprove: onTask(16, ['IN_REVIEW'], ['approve'], reviewing),
  taskSendBack: onTask(12, ['IN_REVIEW'], ['sendBack'], { ...reviewing, args: withReason }),
}
