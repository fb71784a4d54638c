import { expect } from 'vitest'
import { mutationText } from '../../support/operations.js'
import { moves } from './moves/index.js'

const FOR_WANT_OF_AUTHORITY = ['SCOPE_MISSING', 'DELEGATION_INACTIVE', 'UNAUTHENTICATED']

async function send(name, { caller, args }) {
  const text = mutationText(name, args, moves[name].selection)
  const { data, errors } = await caller.request(text, args)
  if (!errors) return { payload: data[name], outcome: data[name].userErrors[0]?.code ?? 'allowed' }
  expect(errors).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }])
  return { outcome: 'UNAUTHENTICATED' }
}

function standingOf(world, move, request, payload?) {
  const { caller } = request
  if (move.moderators && caller === world.moderator) return { memberId: null, delegation: null }
  const right = request.right ?? move.right(world, request, payload)
  return world.authority.over(caller.id, { scope: move.scope, ...right })
}

function mustAsk({ supervision }, { delegation }) {
  if (!delegation || supervision === 'own work') return false
  const { autonomy } = delegation
  return autonomy === 'SUPERVISED' || (autonomy === 'DELEGATED' && supervision === 'final')
}

function judgeScoped(world, name, request, { outcome, payload }) {
  const standing = standingOf(world, moves[name], request, payload)
  if (outcome !== 'allowed' && outcome !== 'APPROVAL_REQUIRED') {
    const lacksMore = moves[name].secondScope && outcome === 'SCOPE_MISSING'
    if (lacksMore && !standing?.delegation?.scopes.includes(moves[name].secondScope)) return
    if (standing) expect(FOR_WANT_OF_AUTHORITY, 'refused despite authority').not.toContain(outcome)
    return
  }
  expect(standing, 'accepted without authority').not.toBeNull()
  expect(outcome).toBe(mustAsk(moves[name], standing) ? 'APPROVAL_REQUIRED' : 'allowed')

  const { memberId } = standing
  if (outcome === 'allowed') {
    moves[name].alsoNeeded?.(world, request)
    world.acts.push({ action: name, actorId: request.caller.id, memberId, approverId: null })
  } else {
    world.approvals.set(payload.approval.id, { name, request, memberId })
  }
}

/** A granted act needs its agent's authority now, whatever it had when it asked. */
function judgeGranted(world, approvalId) {
  const { name, request, memberId } = world.approvals.get(approvalId)
  const standing = standingOf(world, moves[name], request)
  expect(standing, 'granted without authority').toMatchObject({ memberId })
  moves[name].alsoNeeded?.(world, request)
  world.acts.push({ action: name, actorId: request.caller.id, memberId, approverId: memberId })
  return moves[name].follows
}

/** Only what was audited as allowed can have changed a task. */
function judgeInner(world, commands) {
  const tasks = []
  for (const { name, request, answer } of commands) {
    judgeScoped(world, name, request, answer)
    if (answer.outcome === 'allowed') tasks.push(...(moves[name].follows?.tasks ?? []))
    if (answer.outcome === 'APPROVAL_REQUIRED') tasks.push('lapse')
  }
  return { tasks }
}

/** Sends a move and judges its answer by the model. `follows` says which states may have changed. */
export async function play(world, name, request) {
  const move = moves[name]
  const answer = await send(name, request)
  const { outcome, payload } = answer
  if (move.scope) judgeScoped(world, name, request, answer)
  if (outcome === 'APPROVAL_REQUIRED') return { outcome, follows: { tasks: ['lapse'] } }
  if (payload?.approval?.status === 'FAILED') {
    return { outcome: 'FAILED', follows: { approvals: ['fail'] } }
  }
  if (outcome !== 'allowed') return { outcome, follows: {} }

  const { id } = request.caller
  expect(world.authority.isAlive(id) && !world.authority.suspended.has(id)).toBe(true)
  if (!move.scope) expect(move.permits(world, request), 'allowed without the right').toBe(true)
  move.learn?.(world, request, payload)
  if (move.inner)
    return { outcome, follows: judgeInner(world, await move.inner(world, request, payload)) }
  const granted = name === 'approvalGrant' ? judgeGranted(world, request.args.id) : {}
  return { outcome, follows: { ...move.follows, ...granted } }
}
