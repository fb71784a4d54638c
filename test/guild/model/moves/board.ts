import { leader, onSubject, someoneInParty } from './subjects.js'
import { assignee, leading, onTask, ownWork, reviewing, UNFINISHED, withReason } from './tasks.js'

// Slots, plans, lessons and help. Their weight is 0, since only the games on a board draw them.

const roster = (world, subject) => world.inParty('roster', subject)

/** Someone's place in the party of a task. A member has one through its agent. */
function placeOf(world, task, actorId) {
  const places = actorId ? roster(world, task) : []
  const represented = places.some((place) => place.memberId === actorId)
  const inPerson = represented ? { actorId, memberId: null } : undefined
  return places.find((place) => place.actorId === actorId) ?? inPerson
}

function plannerOf(world, task) {
  return placeOf(world, task, task.plannerId) ?? placeOf(world, task, task.actorId)
}

function planners(world, task) {
  const planner = plannerOf(world, task)
  return planner ? [planner, ...leader(world, task)] : roster(world, task)
}

function distillers(world, task) {
  const distiller = task.distillerId
    ? placeOf(world, task, task.distillerId)
    : (placeOf(world, task, task.actorId) ?? placeOf(world, task, task.creatorId))
  return [distiller ?? [], leader(world, task)].flat()
}

/** Who is likely to be the reviewer. The model holds a verdict only to a place in the party. */
export function likelyReviewers(world, task) {
  const reviewer = placeOf(world, task, task.reviewerId)
  return reviewer ? [reviewer] : leader(world, task)
}

function askers(world, task) {
  const planner = task.planStatus === 'NEEDED' ? plannerOf(world, task) : undefined
  return [assignee(world, task), planner ?? []].flat()
}

/** Whether an actor may do what takes a place in a party, but no scope. */
export function takesPart(world, { caller, partyId }) {
  const { authority } = world
  const places = roster(world, { partyId })
  if (authority.isMember(caller.id)) return placeOf(world, { partyId }, caller.id) !== undefined
  const worker = authority.workers.get(caller.id)
  const place = places.find((each) => each.actorId === authority.rootOf(caller.id))
  if (!place || (worker && worker.partyId !== partyId)) return false
  return !place.memberId || authority.inForce(caller.id, place.memberId) !== null
}

export function someoneNear(world, dice, subject) {
  return dice.favour(world.around(roster(world, subject)), world.actors)
}

function someTasks(world, dice, subject) {
  const tasks = world.inParty('tasks', subject)
  const unfinished = tasks.filter((task) => UNFINISHED.includes(task.status))
  return Array.from(
    { length: dice.below(3) },
    () => dice.favour(unfinished, tasks)?.id ?? [],
  ).flat()
}

/** The input of a task that may have slots, a parent, blockers and a pipeline. */
export function elaborateTask(quest, world, dice) {
  const someone = () => someoneInParty(world, dice, quest)
  const maybe = (percent, choose) => (dice.chance(percent) ? choose() : undefined)
  const tasks = world.inParty('tasks', quest)
  const unheld = tasks.filter((task) => !task.actorId && UNFINISHED.includes(task.status))
  const doers = dice.pick([{}, { assigneeId: someone() }, { assigneeIds: [someone(), someone()] }])
  // A member can also do its agent's work, and so comes closest to reviewing its own.
  const reviewer = () => (dice.chance(40) && world.owners.get(doers.assigneeId)) || someone()
  const input = {
    ...doers,
    parentId: maybe(35, () => dice.favour(unheld, tasks)?.id),
    dependsOn: maybe(25, () => someTasks(world, dice, quest)),
    requiresPlan: maybe(30, () => true),
    plannerId: maybe(15, someone),
    reviewerId: maybe(60, reviewer),
    distillerId: maybe(20, someone),
  }
  return { input: { partyId: quest.partyId, title: 'Draw the shore', ...input } }
}

const inParty = {
  weight: 0,
  scope: 'ACCEPT_QUEST',
  from: ['FORMING_PARTY', 'IN_PROGRESS'],
  holders: roster,
}
const nextInParty = onSubject('quests', { ...inParty, args: ({ partyId }) => ({ partyId }) })

function onPlan(planStatus, actions, more) {
  const follows = { tasks: ['lapse'], plans: actions }
  const when = (task) => task.planStatus === planStatus
  return onSubject('tasks', { weight: 0, from: UNFINISHED, when, follows, ...more })
}

/** A sponsor would be one too, but every free agent of a game joins by itself. */
function responsiblePerson(world, task) {
  const [{ actorId, memberId }] = leader(world, task)
  const inPerson = world.authority.isMember(actorId) ? actorId : undefined
  return world.actor(memberId ?? inPerson ?? world.owners.get(actorId))
}

export const boardMoves = {
  taskUpdate: onTask(0, UNFINISHED, [], {
    ...leading,
    args: (task, world, dice) => ({
      id: task.id,
      input: { dependsOn: someTasks(world, dice, task) },
    }),
  }),
  taskNext: {
    ...nextInParty,
    supervision: 'own work',
    follows: { tasks: ['lapse', 'start'] },
    plan(world, dice) {
      const request = nextInParty.plan(world, dice)
      return request && dice.chance(30) ? { caller: request.caller, args: {} } : request
    },
    right(world, request, payload) {
      const task = world.state.tasks.find(({ id }) => id === payload?.task?.id)
      if (task) return { holdings: assignee(world, task), partyId: task.partyId }
      return request.subjectId ? nextInParty.right(world, request) : { holdings: [] }
    },
  },
  taskOpen: onSubject('quests', {
    ...inParty,
    args: ({ partyId }, _world, dice) => ({
      partyId,
      alias: `part-${dice.below(20)}`,
      title: 'Sound the depths',
    }),
  }),
  taskAccept: onTask(0, UNFINISHED, ['assign'], { ...ownWork, when: (task) => !task.actorId }),
  planSubmit: onPlan('NEEDED', ['submit', 'approve'], {
    ...ownWork,
    holders: planners,
    args: ({ id }) => ({ id, text: 'By boat.' }),
  }),
  planApprove: onPlan('IN_REVIEW', ['approve'], {
    ...reviewing,
    likely: likelyReviewers,
    args: ({ id, planRevision }) => ({ id, revision: Math.max(planRevision, 1) }),
  }),
  planSendBack: onPlan('IN_REVIEW', ['sendBack'], {
    ...reviewing,
    likely: likelyReviewers,
    args: (task) => ({ ...withReason(task), revision: Math.max(task.planRevision, 1) }),
  }),
  reviewSkip: onTask(0, UNFINISHED, [], {
    ...leading,
    when: (task) => !task.derived && [task.status, task.planStatus].includes('IN_REVIEW'),
    follows: { tasks: ['lapse', 'approve'], plans: ['approve'] },
    args: withReason,
  }),
  escalationDecide: {
    weight: 0,
    follows: { tasks: ['approve', 'sendBack', 'cancel'], plans: ['approve', 'sendBack'] },
    plan(world, dice) {
      const escalated = world.state.tasks.filter((task) => task.escalated)
      if (escalated.length === 0 && dice.chance(98)) return undefined
      const task = dice.favour(escalated, world.state.tasks)
      const people = [responsiblePerson(world, task) ?? [], world.moderator].flat()
      const args = { id: task.id, decision: dice.pick(['APPROVE', 'RETRY', 'CANCEL']) }
      return { caller: dice.favour(people, world.actors), args, task, people }
    },
    permits: (_world, { caller, task, people }) => task.escalated && people.includes(caller),
  },
  taskClose: onTask(0, ['COMPLETED'], [], {
    ...ownWork,
    holders: distillers,
    when: (task) => !task.closed,
    args: ({ id }) => ({ id, pitfall: 'Mud.', worthKeeping: true }),
  }),
  helpRequest: onTask(0, UNFINISHED, [], {
    ...ownWork,
    holders: askers,
    args: ({ id }) => ({ id, question: 'Which way?', partyOnly: true }),
  }),
  helpAnswer: {
    weight: 0,
    plan(world, dice) {
      const request = dice.pick(world.state.questions)
      if (!request) return undefined
      const args = { id: request.id, text: 'North.' }
      return { caller: someoneNear(world, dice, request), args, partyId: request.partyId }
    },
    permits: takesPart,
  },
}
