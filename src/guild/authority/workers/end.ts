import { z } from 'zod'
import { sqlCommand } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { omittable, reference } from '../../kernel/input.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import { at, findActor, keeperOf } from '../identity/actors.js'
import { lockToChangeAuthority } from '../identity/authority-locks.js'
import { whereAlive } from './alive.js'
import { audienceOf, endWorkers } from './workers.js'

sqlCommand({
  name: 'workerEnd',
  description: 'Ends a worker and those that it spawned, and frees their names.',
  by: 'actor',
  forWorkers: true,
  locksCallerOut: true,
  input: z.object({ id: omittable(reference).describe("The worker's id. By default, yourself.") }),
  async lock(step, input) {
    const { tx, caller, commandLog } = step
    const actor = await findActor(tx, input.id ?? caller.id)
    if (!actor?.worker) throw notFound('worker', 'id')
    commandLog.about({ type: 'actor', id: actor.id, code: at(actor) }, { targetId: actor.id })
    const entitled = [...(await audienceOf(step, actor.worker)), keeperOf(actor)]
    if (!entitled.includes(caller.id)) {
      if (!caller.isModerator) {
        const message =
          'A worker is ended by itself, by those above it, or by a member that it acts for. Ask one of them.'
        throw new Refusal('FORBIDDEN', message)
      }
      commandLog.authority.asModerator = true
    }
    await lockToChangeAuthority(tx, actor.worker.rootId)
    return actor
  },
  async run(act, _input, { id }) {
    if ((await act.tx.worker.count({ where: { id, ...whereAlive(act.now) } })) === 0) {
      throw new Refusal('INVALID_TRANSITION', 'The worker has already ended. Leave it as it is.')
    }
    await endWorkers(act, { id })
    return { agent: id }
  },
  payload: { agent: returns.entity('Agent', 'The worker. Null when it ended itself.') },
})
