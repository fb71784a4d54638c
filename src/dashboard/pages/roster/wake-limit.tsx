import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { formatMoment, formatNumber } from '../../language/format.js'
import { translated } from '../../language/language.js'
import { inputProblem } from '../../language/problems.js'
import { ActButton } from '../../ui/button.js'
import { type Edit, EditDialog } from '../../ui/edit-dialog.js'
import type { Entries } from '../../ui/entries.js'
import { TextField } from '../../ui/fields.js'
import { Notice } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import type { AgentProfile } from './profile.js'

const MOST_PER_HOUR = 1_000_000

const words = translated({
  en: {
    title: 'Wake limit',
    meaning: (count: string) =>
      `Wake-ups of other agents that it may cause in an hour: ${count}. Past that they are held, which stops a runaway.`,
    change: 'Change limit',
    perHour: 'Wake-ups an hour',
    range: 'Give a number from 1 to 1,000,000.',
    held: (since: string) =>
      `It reached its limit, and its wake-ups have been held since ${since}.`,
    release: 'Release them',
    released: 'Released. Its hour starts afresh.',
  },
  zh: {
    title: '唤醒上限',
    meaning: (count) => `它每小时最多可唤醒其他 Agent ${count} 次。超出的唤醒会被暂缓，以防失控。`,
    change: '修改上限',
    perHour: '每小时唤醒次数',
    range: '请填写 1 到 1,000,000 之间的数。',
    held: (since) => `它已达到上限，自 ${since} 起的唤醒都被暂缓。`,
    release: '放行',
    released: '已放行，并重新开始计时。',
  },
})

export function WakeLimit({ agent }: { agent: AgentProfile }): ReactNode {
  const { act } = useSession()
  const { id: agentId, wakeLimit } = agent
  if (!wakeLimit) return null

  async function save(entries: Entries, { read }: Edit<AgentProfile>): Promise<void> {
    const perHour = entries.whole('perHour')
    if (!perHour || perHour > MOST_PER_HOUR) throw inputProblem(words.range)
    await act(mutations.wakeLimitSet, { agentId, perHour, revision: read.revision })
  }
  const change = (
    <EditDialog
      opener={words.change}
      variant="quiet"
      title={words.title}
      subject={agent}
      onSave={save}
    >
      {(read) => (
        <TextField
          name="perHour"
          label={words.perHour}
          inputMode="numeric"
          defaultValue={read.wakeLimit?.perHour}
        />
      )}
    </EditDialog>
  )
  return (
    <Section title={words.title} actions={change}>
      <p className="muted">{words.meaning(formatNumber(wakeLimit.perHour))}</p>
      {wakeLimit.reachedAt && (
        <Notice tone="warn">
          <div className="inline">
            <span className="grow">{words.held(formatMoment(wakeLimit.reachedAt))}</span>
            <ActButton act={() => act(mutations.wakeUpsRelease, { agentId })} done={words.released}>
              {words.release}
            </ActButton>
          </div>
        </Notice>
      )}
    </Section>
  )
}
