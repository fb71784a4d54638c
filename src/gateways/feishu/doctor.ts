import { z } from 'zod'
import type { BoundGroup } from '../../guild/integrations/chat/contract/platform.js'
import { reasonOf } from '../../platform/errors.js'
import { FeishuApp } from './app.js'
import { FeishuRefusal, PUBLISH } from './failures.js'
import { AGENT_PERMISSIONS, bridgePermissions, type Permission } from './permissions.js'
import { probeConnection } from './probe.js'
import type { FeishuSettings } from './settings.js'

export interface Finding {
  verdict: 'ok' | 'fault' | 'note'
  text: string
}

const GRANTED = 1
const LACKS_PERMISSION = 99991672

const scopesAnswer = z.object({
  data: z.object({
    scopes: z.array(
      z.object({
        scope_name: z.string(),
        grant_status: z.number(),
        scope_type: z.string().optional(),
      }),
    ),
  }),
})
const inChatAnswer = z.object({ data: z.object({ is_in_chat: z.boolean() }) })

const UNCHECKED = [
  'that the event im.message.receive_v1 and the callback card.action.trigger are subscribed to, over the long connection',
  'that the app is available to each person who gets approvals',
  "that no other program is connected as the bridge's app, which would take a share of its events",
]

/** Asks Feishu about the apps and groups. It sends no message. */
export class Doctor {
  /** The apps whose credentials and bot work. The bridge's has the key null. */
  readonly #working = new Map<string | null, FeishuApp>()

  constructor(
    private readonly settings: FeishuSettings,
    private readonly report: (finding: Finding) => void,
  ) {}

  async checkApps(): Promise<void> {
    const { origin, bridge, agents } = this.settings
    const app = new FeishuApp(origin, bridge)
    const label = `The bridge's app ${app.appId}`
    if (await this.#checkApp(app, label, bridgePermissions(agents.size > 0))) {
      this.#working.set(null, app)
      await this.#check(label, () => probeConnection(app))
    }
    for (const [handle, credentials] of agents) {
      const own = new FeishuApp(origin, credentials)
      if (await this.#checkApp(own, `The app ${own.appId} of @${handle}`, AGENT_PERMISSIONS)) {
        this.#working.set(handle, own)
      }
    }
  }

  async checkGroups(groups: BoundGroup[]): Promise<void> {
    if (groups.length === 0) return this.report({ verdict: 'note', text: 'No group is bound yet.' })
    for (const group of groups) await this.#checkGroup(group)
    for (const handle of this.settings.agents.keys()) {
      if (groups.some(({ handles }) => handles.includes(handle))) continue
      const text = `@${handle} is in no bound party, so its app is not used. Is that its handle?`
      this.report({ verdict: 'note', text })
    }
  }

  async #checkGroup({ appId, chatId, partyName, problem, handles }: BoundGroup): Promise<void> {
    const label = `The group ${chatId} of "${partyName}"`
    if (appId !== this.settings.bridge.appId) {
      const text = `${label}: It was bound through another app, ${appId}. Bind it again.`
      return this.report({ verdict: 'fault', text })
    }
    if (problem)
      this.report({ verdict: 'fault', text: `${label}: Sending last failed. ${problem}` })
    if (!this.#working.has(null)) {
      this.report({
        verdict: 'note',
        text: `${label}: Not checked: that the bridge's bot is in it.`,
      })
    }
    for (const [handle, app] of this.#working) {
      if (handle === null) await this.#checkMembership(app, chatId, label, "The bridge's bot")
      else if (handles.includes(handle)) {
        await this.#checkMembership(app, chatId, label, `The bot of @${handle}`)
      }
    }
  }

  sayWhatIsUnchecked(): void {
    for (const what of UNCHECKED) this.report({ verdict: 'note', text: `Cannot check ${what}.` })
  }

  async #check(label: string, check: () => Promise<string>): Promise<boolean> {
    try {
      this.report({ verdict: 'ok', text: `${label}: ${await check()}` })
      return true
    } catch (error) {
      this.report({ verdict: 'fault', text: `${label}: ${reasonOf(error)}` })
      return false
    }
  }

  async #checkApp(app: FeishuApp, label: string, needs: Permission[]): Promise<boolean> {
    const accepted = async (): Promise<string> => {
      await app.token()
      return `${app.origin} accepts its credentials.`
    }
    if (!(await this.#check(label, accepted))) return false
    const hasBot = await this.#check(label, async () => `Its bot is "${(await app.bot()).name}".`)
    await this.#checkPermissions(app, label, needs).catch((error: unknown) =>
      this.report({
        verdict: 'note',
        text: `${label}: Cannot check permissions. ${reasonOf(error)}`,
      }),
    )
    return hasBot
  }

  async #checkPermissions(app: FeishuApp, label: string, needs: Permission[]): Promise<void> {
    const { data } = await app.call({
      method: 'GET',
      url: '/open-apis/application/v6/scopes',
      answer: scopesAnswer,
    })
    const granted = data.scopes
      .filter((scope) => scope.grant_status === GRANTED && scope.scope_type !== 'user')
      .map((scope) => scope.scope_name)
    const missing = needs.filter(({ scopes }) => !scopes.some((scope) => granted.includes(scope)))
    if (missing.length === 0)
      this.report({ verdict: 'ok', text: `${label}: It has its permissions.` })
    for (const { scopes, purpose, isOptional } of missing) {
      const text = `${label}: It lacks the permission ${scopes[0]}, ${purpose}. Grant it ${PUBLISH}.`
      this.report({ verdict: isOptional ? 'note' : 'fault', text })
    }
  }

  async #checkMembership(
    app: FeishuApp,
    chatId: string,
    label: string,
    bot: string,
  ): Promise<void> {
    const say = (verdict: Finding['verdict'], text: string): void =>
      this.report({ verdict, text: `${label}: ${text}` })
    try {
      const { data } = await app.call({
        method: 'GET',
        url: `/open-apis/im/v1/chats/${encodeURIComponent(chatId)}/members/is_in_chat`,
        answer: inChatAnswer,
      })
      if (data.is_in_chat) say('ok', `${bot} is in it.`)
      else say('fault', `${bot} is not in it. Add it in the group's settings.`)
    } catch (error) {
      // A missing permission is only a note, because an agent's app needs it for nothing but this
      // check.
      const mayNotAsk = error instanceof FeishuRefusal && error.code === LACKS_PERMISSION
      say(mayNotAsk ? 'note' : 'fault', `${bot} could not be looked for. ${reasonOf(error)}`)
    }
  }
}
