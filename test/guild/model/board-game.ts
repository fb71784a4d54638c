import { elaborateTask, likelyReviewers } from './moves/board.js'
import { moves } from './moves/index.js'
import { leader, onSubject } from './moves/subjects.js'
import { ownWork, reviewing, withReason } from './moves/tasks.js'

// A game that stays on one party's board, which a game of quests would seldom get far into.

const WEIGHTS = {
  taskCreate: 14,
  taskUpdate: 3,
  taskAssign: 2,
  taskCancel: 2,
  taskReopen: 3,
  taskOpen: 3,
  taskAccept: 5,
  taskNext: 7,
  taskStart: 9,
  taskBlock: 2,
  taskRelease: 2,
  taskComplete: 16,
  taskApprove: 16,
  taskSendBack: 5,
  planSubmit: 18,
  planApprove: 24,
  planSendBack: 8,
  reviewSkip: 3,
  escalationDecide: 30,
  taskClose: 3,
  helpRequest: 2,
  helpAnswer: 2,
  messageSend: 22,
  approvalGrant: 10,
  delegationGrant: 8,
  delegationUpdate: 1,
  delegationPause: 1,
  delegationResume: 8,
  delegationRevoke: 1,
  workerSpawn: 2,
  partyHandOver: 1,
  questLeave: 1,
  questAccept: 6,
}

/** A parent is in a state too, but nothing can be done with it. */
function onLeaf(from, more) {
  return onSubject('tasks', { from, when: (task) => !task.derived, ...more }).plan
}

const byReviewer = { ...reviewing, likely: likelyReviewers }

/** Where the game's choices differ from the move's own. */
const PLANS = {
  taskComplete: onLeaf(['IN_PROGRESS'], ownWork),
  taskApprove: onLeaf(['IN_REVIEW'], byReviewer),
  taskSendBack: onLeaf(['IN_REVIEW'], { ...byReviewer, args: withReason }),
  taskCreate: onSubject('quests', {
    scope: 'COORDINATE_PARTY',
    holders: leader,
    from: ['FORMING_PARTY', 'IN_PROGRESS'],
    args: elaborateTask,
  }).plan,
}

/** A task that is started too early, and then again once its blocker has ended. */
function* startAfterBlocker(world, lead, quest) {
  const create = (more) => {
    const input = { partyId: quest.partyId, title: 'Sound the depths', ...more }
    return ['taskCreate', { caller: lead, args: { input }, subjectId: quest.id }]
  }
  const on = (name, { id }) => [name, { caller: lead, args: { id }, subjectId: id }]

  yield create({})
  const blocker = world.state.tasks.at(-1)
  yield create({ assigneeId: lead.id, dependsOn: [blocker.id] })
  const dependent = world.state.tasks.at(-1)
  yield on('taskStart', dependent)
  yield on('taskCancel', blocker)
  yield on('taskStart', dependent)
}

/** A party at work, with what chance seldom gives: three rejections, and a start after a blocker. */
function* opening(world) {
  const [lead, ...others] = world.agents
  const roles = [{ name: 'scout', count: others.length }]
  yield ['questPublish', { caller: lead, args: { input: { title: 'Map the marsh', roles } } }]
  const [quest] = world.state.quests
  for (const caller of others) yield ['questAccept', { caller, args: { id: quest.id } }]

  const [planner] = others
  const people = { plannerId: planner.id, reviewerId: lead.id }
  const input = { partyId: quest.partyId, title: 'Draw the shore', ...people }
  yield ['taskCreate', { caller: lead, args: { input }, subjectId: quest.id }]
  const [{ id }] = world.state.tasks
  for (let round = 0; round < 3; round++) {
    yield ['planSubmit', { caller: planner, args: { id, text: 'By boat.' }, subjectId: id }]
    yield ['planSendBack', { caller: lead, args: { id, reason: 'Too wet.' }, subjectId: id }]
  }
  yield* startAfterBlocker(world, lead, quest)
}

/** Someone whose agent is supervised must first allow its seat. */
function* granting(world, turns) {
  for (const turn of turns) {
    yield turn
    const waiting = world.state.approvals.find((approval) => approval.status === 'PENDING')
    if (!waiting) continue
    const member = world.actor(world.approvals.get(waiting.id).memberId)
    yield ['approvalGrant', { caller: member, args: { id: waiting.id }, member }]
  }
}

export const boardGame = {
  opening: (world) => granting(world, opening(world)),
  deck: Object.entries(WEIGHTS).flatMap(([name, weight]) =>
    Array(weight).fill({ name, plan: PLANS[name] ?? moves[name].plan }),
  ),
}
