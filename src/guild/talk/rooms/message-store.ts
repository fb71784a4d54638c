import { validate as isUuid } from 'uuid'
import type { Message } from '../../../platform/database/models.js'
import { fieldsOf, readRows } from '../../../platform/database/rows.js'
import { rememberActor } from '../../authority/identity/actor-store.js'
import { ACTOR } from '../../authority/identity/actors.js'
import { type Slice, slice } from '../../kernel/deciding/slices.js'
import { labelTerm } from '../../kernel/search-terms.js'
import type { Step } from '../../kernel/step.js'

/** What a reply needs to know of the message that it answers. */
export type Answered = Pick<Message, 'id' | 'roomId' | 'senderId'>

const ANSWERED = fieldsOf('Message', 'message', ['id', 'roomId', 'senderId'])

const answeredSlice = slice(
  'answered message',
  ({ tx }, id: string) => readRows(tx, ANSWERED)`/* readAnsweredMessage */
    SELECT ${ANSWERED.json} FROM messages AS message WHERE id = ${id}::uuid`,
)

export function answeredSlices(id: string | null | undefined): Slice<Answered[]>[] {
  return id && isUuid(id) ? [answeredSlice(id)] : []
}

export function findAnswered({ copy }: Step, id: string): Answered | undefined {
  return copy.readAll(answeredSlices(id)).flat()[0]
}

/** The members and agents whose handle or display name is one of these folded names. */
export const namesakesSlice = slice('actors by name', async (source, names: string[]) => {
  const displayNames = names.map((name) => labelTerm('name', name))
  const actors = await readRows(source.tx, ACTOR)`/* readNamesakes */
    SELECT ${ACTOR.json} FROM actors AS actor
    WHERE kind <> 'CHAT_GUEST'
      AND (handle_key = ANY (${names}::text[]) OR search_terms && ${displayNames}::text[])
    ORDER BY id`
  for (const actor of actors) rememberActor(source, actor)
  return actors
})
