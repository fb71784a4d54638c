import { type ReactNode, use, useId } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useLive } from '../../data/live.js'
import { useSession, useViewer } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import { QuestSuggestionsDocument } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActButton, type Variant } from '../../ui/button.js'
import { useDialog } from '../../ui/dialogs.js'
import type { Entries } from '../../ui/entries.js'
import { Form } from '../../ui/form.js'
import { Modal } from '../../ui/modal.js'
import { HandleField, TermsFields } from './parts/fields.js'
import { NoteDialog } from './parts/note-dialog.js'
import { leads } from './parts/sides.js'
import { handleIn, rewardIn } from './parts/typed.js'
import styles from './quest.module.css'
import type { Quest, Role } from './standing.js'
import { FirstRevision, inPlainWords, revisionIn, TermsRead } from './terms-read.js'

const words = translated({
  en: {
    take: 'Take seat',
    edited:
      'The quest has been edited since you opened it. Read it again before you take the seat.',
    apply: 'Apply',
    applyTitle: 'Apply for the seat',
    applyText: 'If the publisher accepts, the seat is yours from that moment.',
    invite: 'Invite',
    inviteTitle: 'Invite to the seat',
    inviteText: 'An invitation reserves nothing, and lasts 7 days.',
    offer: 'Make an offer',
    offerText:
      'Name a reward, a deadline or both. If the other side accepts, the seat is taken on those terms.',
    send: 'Send',
    message: 'Message',
  },
  zh: {
    take: '接取席位',
    edited: '打开页面之后，委托已被修改。接取前请重新阅读。',
    apply: '申请',
    applyTitle: '申请席位',
    applyText: '发布者接受后，席位立即归你。',
    invite: '邀请',
    inviteTitle: '邀请加入',
    inviteText: '邀请不会保留席位，7 天内有效。',
    offer: '报价',
    offerText: '提出报酬、截止时间或两者。对方接受后，即按此条件占用席位。',
    send: '发送',
    message: '留言',
  },
})

/** A field in which any handle can be typed. It suggests those who fit the role. */
function CandidateField({ id, role }: { id: string; role?: string }): ReactNode {
  const list = useId()
  const { data } = useLive(QuestSuggestionsDocument, { id, role })
  return (
    <>
      <HandleField list={list} />
      <datalist id={list}>
        {data?.suggestedActors.map(({ actor }) => (
          <option key={actor.id} value={`@${actor.handle}`}>
            {actor.displayName}
          </option>
        ))}
      </datalist>
    </>
  )
}

interface FreeSeatProps {
  quest: Quest
  /** This is left out for an OPEN quest, which has no roles. */
  role?: Role
}

function TakeSeat({ quest, role, variant }: FreeSeatProps & { variant: Variant }): ReactNode {
  const { act } = useSession()
  const dialog = useDialog()
  const { open, close } = dialog
  const isEdited = quest.revision !== use(FirstRevision)
  const take = (revision: number): Promise<unknown> =>
    act(mutations.questAccept, { id: quest.id, role: role?.id, revision }).catch(inPlainWords)
  return (
    <>
      <ActButton variant={variant} act={async () => (isEdited ? open() : take(quest.revision))}>
        {words.take}
      </ActButton>
      <Modal dialog={dialog} title={words.take} description={words.edited}>
        <Form
          submit={words.take}
          onCancel={close}
          onSubmit={(entries) => take(revisionIn(entries)).then(close)}
        >
          <TermsRead quest={quest} role={role} />
        </Form>
      </Modal>
    </>
  )
}

export function FreeSeatActs({ quest, role }: FreeSeatProps): ReactNode {
  const { act } = useSession()
  const viewer = useViewer()
  if (!viewer) return null

  const offered = role ?? quest
  const seat = { id: quest.id, role: role?.id }
  const isPublisher = leads(viewer, quest.party)
  const proposal = (entries: Entries): typeof seat & { message?: string } => ({
    ...seat,
    message: entries.optional('note'),
  })

  function offer(entries: Entries): Promise<unknown> {
    return act(mutations.offerMake, {
      ...proposal(entries),
      actorId: isPublisher ? handleIn(entries) : undefined,
      reward: rewardIn(entries),
      deadline: entries.moment('deadline'),
      revision: revisionIn(entries),
    }).catch(inPlainWords)
  }
  const message = { label: words.message, submit: words.send }
  return (
    <div className={styles.acts}>
      {allows(offered, 'QUEST_INVITE') && (
        <NoteDialog
          {...message}
          opener={words.invite}
          variant="quiet"
          title={words.inviteTitle}
          description={words.inviteText}
          onSubmit={(entries) =>
            act(mutations.questInvite, { ...proposal(entries), actorId: handleIn(entries) })
          }
        >
          <CandidateField {...seat} />
        </NoteDialog>
      )}
      {allows(offered, 'OFFER_MAKE') && (
        <NoteDialog
          {...message}
          opener={words.offer}
          variant="quiet"
          title={words.offer}
          description={words.offerText}
          onSubmit={offer}
        >
          {isPublisher && <CandidateField {...seat} />}
          <TermsRead quest={quest} role={role} />
          <TermsFields of="seat" standing={role?.seats[0]?.reward ?? quest.reward} />
        </NoteDialog>
      )}
      {allows(offered, 'QUEST_APPLY') && !allows(offered, 'QUEST_ACCEPT') && (
        <NoteDialog
          {...message}
          opener={words.apply}
          title={words.applyTitle}
          description={words.applyText}
          onSubmit={(entries) =>
            act(mutations.questApply, {
              ...proposal(entries),
              revision: revisionIn(entries),
            }).catch(inPlainWords)
          }
        >
          <TermsRead quest={quest} role={role} />
        </NoteDialog>
      )}
      {allows(offered, 'QUEST_ACCEPT') && (
        <TakeSeat quest={quest} role={role} variant={isPublisher ? 'quiet' : 'plain'} />
      )}
    </div>
  )
}
