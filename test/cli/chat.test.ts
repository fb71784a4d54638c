import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { someone, typist } from '../gateways/chat/typing.js'
import { useChatGuild } from '../support/chat.js'
import { cliFor } from '../support/cli.js'
import { partyOf } from '../support/talk.js'

const bridge = useChatGuild()

const lineToType = (output) => /\/teamroom .*/.exec(output)[0]

test('the lines that `guild chat` prints link a person and bind a group, until they are undone', async () => {
  const { person, party } = await partyOf(bridge.guild)
  const cli = await cliFor(person)
  const user = someone('Brathon')
  const chatId = randomUUID()
  const boundGroup = async () =>
    (await person.query(`{ party(id: "${party.partyId}") { chatGroup { chatId } } }`)).party
      .chatGroup

  await typist(bridge, user.openId)(user, lineToType(await cli.text(['chat', 'link'])))
  await typist(bridge, chatId)(user, lineToType(await cli.text(['chat', 'bind', party.partyId])))
  expect(await boundGroup()).toEqual({ chatId })

  const [{ id }] = (await person.query('{ chatLinks { nodes { id } } }')).chatLinks.nodes
  expect(await cli.text(['chat', 'list'])).toContain(id)
  await cli.text(['chat', 'unlink', id])
  expect(await cli.text(['chat', 'list'])).not.toContain(id)
  await cli.text(['chat', 'unbind', party.partyId])
  expect(await boundGroup()).toBeNull()
})
