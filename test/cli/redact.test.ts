import { expect, test } from 'vitest'
import { cliFor } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { questAtWork } from '../support/quests.js'
import { newSecret, tablesHolding } from '../support/stored-text.js'
import { say } from '../support/talk.js'

const guild = useGuild()

test('a passage is read from standard input and erased, and then the message of another', async () => {
  const [leader, hand] = [await guild.freeAgent('Lead'), await guild.freeAgent('Hand')]
  const secret = newSecret()
  const quest = await questAtWork(leader, [hand], { description: `The key is ${secret}.` })
  const { message } = await say(hand, quest, `Is ${secret} the key?`)

  const erased = await (await cliFor(leader)).attempt(['redact', 'text', quest.code], {
    input: `${secret}\r\n`,
  })
  expect(erased).toMatchObject({ code: 0, stderr: expect.stringContaining('still hold it: 1.') })
  await (await cliFor(hand)).text(['redact', 'message', message.id])
  expect(await tablesHolding(guild, secret)).toEqual([])
})
