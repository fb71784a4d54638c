import { expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { backUp } from '../support/restore.js'
import { say } from '../support/talk.js'

// restore.slow.test.ts has the other cursors, and the readers that run through a restore.

const guild = useGuild()

test("an inbox's cursor from after the backup hides no later item", async () => {
  const [person, agent] = [await guild.member(), await guild.freeAgent()]
  const restore = await backUp(guild)
  for (const text of ['lost', 'lost too']) await say(person, agent, text)
  const { endCursor } = (await agent.query('{ inbox { pageInfo { endCursor } } }')).inbox.pageInfo
  await restore()

  for (const text of ['one', 'two', 'three']) await say(person, agent, text)
  const { inbox } = await agent.query(`{ inbox(after: "${endCursor}") { nodes { id } } }`)
  expect(inbox.nodes).toHaveLength(3)
})
