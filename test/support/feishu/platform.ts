import { pino } from 'pino'
import { onTestFinished } from 'vitest'
import { readSettings } from '../../../src/cli/settings.js'
import { FeishuPlatform } from '../../../src/gateways/feishu/platform.js'
import { feishuSettings } from '../../../src/gateways/feishu/settings.js'
import { MockFeishu } from './mock.js'

/** The platform alone against a mock, with a group that holds Ada and the bot of @orion. */
export async function platformOnMock({ withAgentApp = false } = {}) {
  const feishu = await new MockFeishu().start()
  onTestFinished(() => feishu.stop())
  const ada = feishu.person('Ada')
  const orion = feishu.app('ORION')
  const group = feishu.group(ada, orion)

  const logs = []
  const logger = pino({ level: 'debug' }, { write: (line) => logs.push(JSON.parse(line)) })
  const settings = feishuSettings(readSettings(feishu.env(withAgentApp ? { orion } : {})))
  const platform = new FeishuPlatform(settings, logger)

  const heard = []
  const listener = {
    hear: async (message) => void heard.push(message),
    press: async () => ({ done: true, text: 'Done.' }),
  }
  function listen() {
    const stop = platform.listen(listener)
    onTestFinished(stop)
    return stop
  }
  const send = (content, more = {}) =>
    platform.send({ key: crypto.randomUUID(), to: { chatId: group.id }, content, ...more })
  const user = (someone) => ({ openId: feishu.bridge.openIdOf(someone), name: someone.name })

  return { feishu, ada, orion, group, platform, logs, heard, listener, listen, send, user }
}
