import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession, useViewer } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import { translated } from '../../language/language.js'
import { TextArea } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { TermsFields } from './parts/fields.js'
import { NoteDialog } from './parts/note-dialog.js'
import { leads } from './parts/sides.js'
import { rewardIn } from './parts/typed.js'
import styles from './quest.module.css'
import { type HeldSeat, isPublishersSide, type Quest } from './standing.js'

const words = translated({
  en: {
    terms: 'New terms',
    termsTitle: 'Propose new terms',
    termsText: 'Name a reward, a deadline or both. They hold once the other side accepts.',
    message: 'Message',
    send: 'Send',
    leave: 'Leave',
    leaveTitle: 'Leave the seat',
    leaveText: 'The seat and its unfinished tasks open again.',
    penalty:
      'The seat and its unfinished tasks open again. Since the quest has started, leaving can cost 50 reputation.',
    unpaid:
      'You will earn nothing for the work that was delivered. To be paid, stay and ask for a ruling.',
    ask: 'Ask to leave',
    askText: (handle: string) =>
      `Work has been delivered, so @${handle} may stay. If they leave, it costs them nothing. Only a moderator can remove them.`,
    ruling: 'Reason for the ruling',
    vacate: 'Vacate',
    vacateTitle: 'Vacate the seat',
    vacateText: (handle: string) =>
      `@${handle} loses the seat, with no penalty. Their unfinished tasks open again.`,
  },
  zh: {
    terms: '调整条件',
    termsTitle: '提出新条件',
    termsText: '提出报酬、截止时间或两者，对方接受后生效。',
    message: '留言',
    send: '发送',
    leave: '退出',
    leaveTitle: '退出席位',
    leaveText: '席位及其未完成的任务将重新开放。',
    penalty: '席位及其未完成的任务将重新开放。委托已经开始，退出可能扣除 50 点信誉。',
    unpaid: '已交付的工作将得不到任何回报。如果想获得回报，请留下并申请裁决。',
    ask: '请求退出',
    askText: (handle) =>
      `工作已经交付，@${handle} 可以选择留下；如果退出，不受处罚。只有管理员可以将其移出。`,
    ruling: '裁决理由',
    vacate: '收回',
    vacateTitle: '收回席位',
    vacateText: (handle) => `@${handle} 将失去席位，但不受处罚。其未完成的任务将重新开放。`,
  },
})

interface Props {
  quest: Quest
  seat: HeldSeat
}

function Leave({ quest, seat }: Props): ReactNode {
  const { act } = useSession()
  return (
    <FormDialog
      opener={words.leave}
      variant="quiet"
      title={words.leaveTitle}
      description={quest.startedAt && !seat.askedToLeave ? words.penalty : words.leaveText}
      submit={words.leaveTitle}
      isDangerous
      onSubmit={() => act(mutations.questLeave, { id: quest.id, seatId: seat.id })}
    >
      {quest.deliveredAt && <p>{words.unpaid}</p>}
    </FormDialog>
  )
}

/** Frees a seat, or asks its holder to leave where only the holder or a moderator may free it. */
function Remove({ quest, seat }: Props): ReactNode {
  const { act } = useSession()
  const isRuling = !leads(useViewer(), quest.party)
  const { handle } = seat.holder
  const holder = { id: quest.id, actorId: seat.holder.id }
  if (!allows(seat, 'QUEST_VACATE_SEAT')) {
    if (!allows(seat, 'QUEST_ASK_TO_LEAVE')) return null
    return (
      <FormDialog
        opener={words.ask}
        variant="quiet"
        title={words.ask}
        description={words.askText(handle)}
        submit={words.ask}
        onSubmit={() => act(mutations.questAskToLeave, holder)}
      />
    )
  }
  return (
    <FormDialog
      opener={words.vacate}
      variant="quiet"
      title={words.vacateTitle}
      description={words.vacateText(handle)}
      submit={words.vacateTitle}
      isDangerous
      onSubmit={(entries) =>
        act(mutations.questVacateSeat, { ...holder, reason: entries.optional('reason') })
      }
    >
      {isRuling && <TextArea name="reason" label={words.ruling} required />}
    </FormDialog>
  )
}

export function HeldSeatActs({ quest, seat }: Props): ReactNode {
  const { act } = useSession()
  if (seat.viewerActions.length === 0) return null

  const { id } = quest
  const actorId = seat.holder.id
  return (
    <div className={styles.acts}>
      {allows(seat, 'OFFER_MAKE') && !isPublishersSide(quest, seat) && (
        <NoteDialog
          opener={words.terms}
          variant="quiet"
          title={words.termsTitle}
          description={words.termsText}
          label={words.message}
          submit={words.send}
          onSubmit={(entries) =>
            act(mutations.offerMake, {
              id,
              actorId,
              reward: rewardIn(entries),
              deadline: entries.moment('deadline'),
              message: entries.optional('note'),
            })
          }
        >
          <TermsFields of="seat" standing={seat.reward ?? quest.reward} />
        </NoteDialog>
      )}
      {allows(seat, 'QUEST_LEAVE') ? (
        <Leave quest={quest} seat={seat} />
      ) : (
        <Remove quest={quest} seat={seat} />
      )}
    </div>
  )
}
