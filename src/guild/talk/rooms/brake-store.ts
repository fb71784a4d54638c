import { anyId, querySql } from '../../../platform/database/statements.js'
import { batchedSlice } from '../../kernel/deciding/slices.js'
import { byId } from '../../kernel/graphql/context.js'
import type { Step } from '../../kernel/step.js'

const brakedSlice = batchedSlice('braked room or agent', async ({ tx }, ids) => {
  const braked = await querySql<{ id: string }[]>(tx)`/* readBraked */
    SELECT id FROM rooms WHERE id = ${anyId(ids)} AND braked_at IS NOT NULL
    UNION ALL
    SELECT agent_id FROM wake_limits WHERE agent_id = ${anyId(ids)} AND reached_at IS NOT NULL`
  return byId(braked)
})

/** Those of the ids that name a braked room, or an agent that has passed its hourly limit. */
export function brakedAmong({ copy }: Step, ids: readonly string[]): string[] {
  const unknown = ids.filter((id) => !copy.find('Room', id) && !copy.find('WakeLimit', id))
  const stored = copy.readAll(unknown.map((id) => brakedSlice(id)))
  const own = ids.filter(
    (id) => copy.find('Room', id)?.brakedAt ?? copy.find('WakeLimit', id)?.reachedAt,
  )
  return [...own, ...stored.flatMap((each) => each?.id ?? [])]
}
