import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession, useViewer, type Viewer } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import { translated } from '../../language/language.js'
import { ActButton } from '../../ui/button.js'
import { Section } from '../../ui/page.js'
import { NoteDialog } from './parts/note-dialog.js'
import { Panel, Remark, Stacked } from './parts/pieces.js'
import { isMine, leads } from './parts/sides.js'
import { heldSeats, type Quest } from './standing.js'
import { Verdict } from './verdict.js'

const words = translated({
  en: {
    ask: 'Ask for a ruling',
    askText:
      'Every moderator is told. One of them can complete the quest and pay its holders, remove a holder, or cancel it. The party reads your reason too.',
    waiting: 'Waiting for a ruling',
    takeBack: 'Take back the request',
    dismiss: 'Dismiss',
    dismissTitle: 'Dismiss the request',
    dismissText: 'The quest goes on as it stands. The party reads your reason.',
    unseen: 'Inspect the party, below, to read its work before you rule.',
  },
  zh: {
    ask: '申请裁决',
    askText:
      '所有管理员都会收到通知。管理员可以判定委托完成并发放信誉、收回席位或取消委托。小队也能看到你的理由。',
    waiting: '等待裁决',
    takeBack: '撤回申请',
    dismiss: '驳回',
    dismissTitle: '驳回申请',
    dismissText: '委托照常继续。小队能看到你的理由。',
    unseen: '裁决前，请先在下方查阅小队的工作。',
  },
})

interface Props {
  quest: Quest
}

function hasAsked(viewer: Viewer | null, quest: Quest): boolean {
  return quest.rulingRequests.some(({ seatId }) => {
    const seat = heldSeats(quest.roles).find(({ id }) => id === seatId)
    return seat ? isMine(viewer, seat.holder, seat.onBehalfOf) : leads(viewer, quest.party)
  })
}

export function AskForRuling({ quest }: Props): ReactNode {
  const { act } = useSession()
  if (!allows(quest, 'RULING_REQUEST')) return null
  return (
    <NoteDialog
      opener={words.ask}
      variant="quiet"
      title={words.ask}
      description={words.askText}
      isRequired
      onSubmit={(entries) =>
        act(mutations.rulingRequest, { id: quest.id, reason: entries.text('note') })
      }
    />
  )
}

/** A moderator who sponsors the publisher may complete the quest, but may not dismiss the request. */
function ModeratorsActs({ quest, mayDismiss }: Props & { mayDismiss: boolean }): ReactNode {
  const { act } = useSession()
  // During a review, the verdict's buttons stand beside the delivery instead.
  const mayAward = quest.status !== 'REVIEW' && allows(quest, 'QUEST_COMPLETE')
  if (!mayDismiss && !mayAward) return null
  return (
    <>
      {!quest.party.progress && <p className="muted">{words.unseen}</p>}
      <div className="inline">
        {mayDismiss && (
          <NoteDialog
            opener={words.dismiss}
            title={words.dismissTitle}
            description={words.dismissText}
            isRequired
            onSubmit={(entries) =>
              act(mutations.rulingRequestClose, { id: quest.id, reason: entries.text('note') })
            }
          />
        )}
        {mayAward && <Verdict quest={quest} isRuling />}
      </div>
    </>
  )
}

export function RulingRequests({ quest }: Props): ReactNode {
  const { act } = useSession()
  const viewer = useViewer()
  if (quest.rulingRequests.length === 0) return null
  // One mutation serves the side that takes its request back and the moderator who dismisses it.
  const mayClose = allows(quest, 'RULING_REQUEST_CLOSE')
  const isOwn = hasAsked(viewer, quest)
  return (
    <Panel>
      <Section title={words.waiting}>
        <Stacked>
          {quest.rulingRequests.map(({ seatId, askedBy, askedAt, reason }) => (
            <li key={seatId}>
              <Remark author={askedBy} at={askedAt} text={reason} />
            </li>
          ))}
        </Stacked>
      </Section>
      {mayClose && isOwn && (
        <div className="inline">
          <ActButton act={() => act(mutations.rulingRequestClose, { id: quest.id })}>
            {words.takeBack}
          </ActButton>
        </div>
      )}
      <ModeratorsActs quest={quest} mayDismiss={mayClose && !isOwn} />
    </Panel>
  )
}
