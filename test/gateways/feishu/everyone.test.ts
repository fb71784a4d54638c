import { expect, test } from 'vitest'
import { readMessage } from '../../../src/gateways/feishu/incoming.js'

const text = (words) => ({ tag: 'text', text: words })

test.each([
  ['text', { text: 'hi@_all look' }],
  ['post', { content: [[text('hi'), { tag: 'at', user_id: '@_all' }, text('look')]] }],
])('a call to everyone in a %s stays apart from the words around it', (type, content) => {
  const sender = { sender_id: { open_id: 'ou_ada' }, sender_type: 'user' }
  const ids = { message_id: 'om_1', chat_id: 'oc_1', chat_type: 'group' }
  const message = { ...ids, message_type: type, content: JSON.stringify(content) }
  expect(readMessage({ sender, message }, 'ou_bot')?.parts).toEqual([{ text: 'hi @all look' }])
})
