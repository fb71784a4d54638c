-- CreateEnum
CREATE TYPE "proposal_kind" AS ENUM ('INVITATION', 'APPLICATION', 'OFFER');

-- CreateEnum
CREATE TYPE "proposal_status" AS ENUM ('PENDING', 'ACCEPTED', 'DECLINED', 'WITHDRAWN', 'EXPIRED', 'CLOSED');

-- CreateEnum
CREATE TYPE "proposal_side" AS ENUM ('HOST', 'CANDIDATE');

-- CreateEnum
CREATE TYPE "required_unit" AS ENUM ('HUMAN', 'AGENT');

-- CreateEnum
CREATE TYPE "ruling_verdict" AS ENUM ('COMPLETED', 'CHANGES_REQUESTED', 'CANCELLED');

-- CreateEnum
CREATE TYPE "reputation_tier" AS ENUM ('APPRENTICE', 'REGULAR', 'ELITE', 'LEGENDARY');

-- AlterTable
ALTER TABLE "agents" ADD COLUMN     "seat_alerts" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "inbox_items" ADD COLUMN     "proposal_id" UUID;

-- AlterTable
ALTER TABLE "parties" ADD COLUMN     "description" TEXT,
ADD COLUMN     "looking_for" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "max_size" INTEGER,
ADD COLUMN     "required_skills" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "party_members" ADD COLUMN     "role" TEXT;

-- AlterTable
ALTER TABLE "quest_roles" ADD COLUMN     "min_tier" "reputation_tier" NOT NULL DEFAULT 'APPRENTICE',
ADD COLUMN     "needs_approval" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "required_unit" "required_unit";

-- AlterTable
ALTER TABLE "quests" ADD COLUMN     "alerts_sent" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "reputation_entries" ADD COLUMN     "nth" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "seats" ADD COLUMN     "agreed_amount" DECIMAL(26,8),
ADD COLUMN     "agreed_currency" TEXT,
ADD COLUMN     "agreed_deadline" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "proposals" (
    "id" UUID NOT NULL,
    "kind" "proposal_kind" NOT NULL,
    "status" "proposal_status" NOT NULL DEFAULT 'PENDING',
    "party_id" UUID NOT NULL,
    "role_id" UUID,
    "role_name" TEXT,
    "seat_id" UUID,
    "host_id" UUID NOT NULL,
    "host_for_id" UUID,
    "candidate_id" UUID NOT NULL,
    "candidate_for_id" UUID,
    "opened_by" "proposal_side" NOT NULL,
    "awaiting" "proposal_side" NOT NULL,
    "proposed_by_id" UUID NOT NULL,
    "member_approved" BOOLEAN NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "reward_amount" DECIMAL(26,8),
    "reward_currency" TEXT,
    "deadline" TIMESTAMPTZ(3),
    "message" TEXT,
    "reason" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),

    CONSTRAINT "proposals_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "rulings" (
    "id" UUID NOT NULL,
    "quest_id" UUID NOT NULL,
    "party_epoch" INTEGER NOT NULL,
    "moderator_id" UUID NOT NULL,
    "verdict" "ruling_verdict" NOT NULL,
    "reason" TEXT NOT NULL,
    "ruled_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "rulings_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "proposals_party_id_id_idx" ON "proposals"("party_id", "id");

-- CreateIndex
CREATE INDEX "proposals_host_id_id_idx" ON "proposals"("host_id", "id");

-- CreateIndex
CREATE INDEX "proposals_host_for_id_id_idx" ON "proposals"("host_for_id", "id");

-- CreateIndex
CREATE INDEX "proposals_candidate_id_id_idx" ON "proposals"("candidate_id", "id");

-- CreateIndex
CREATE INDEX "proposals_candidate_for_id_id_idx" ON "proposals"("candidate_for_id", "id");

-- CreateIndex
CREATE UNIQUE INDEX "proposals_one_pending" ON "proposals"("party_id", "host_id", "candidate_id", "kind") WHERE (status = 'PENDING'::proposal_status);

-- CreateIndex
CREATE INDEX "rulings_quest_id_id_idx" ON "rulings"("quest_id", "id");

-- CreateIndex
CREATE INDEX "actors_score_id_idx" ON "actors"("score" DESC, "id");

-- CreateIndex
CREATE INDEX "parties_leader_id_idx" ON "parties"("leader_id");

-- AddForeignKey
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_role_id_fkey" FOREIGN KEY ("role_id") REFERENCES "quest_roles"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_seat_id_fkey" FOREIGN KEY ("seat_id") REFERENCES "seats"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_host_id_fkey" FOREIGN KEY ("host_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_candidate_id_fkey" FOREIGN KEY ("candidate_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rulings" ADD CONSTRAINT "rulings_quest_id_fkey" FOREIGN KEY ("quest_id") REFERENCES "quests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE parties ADD CONSTRAINT parties_size_in_range CHECK (max_size BETWEEN 1 AND 100);

ALTER TABLE seats
  ADD CONSTRAINT seats_agreement_names_currency
    CHECK ((agreed_amount IS NULL) = (agreed_currency IS NULL)),
  ADD CONSTRAINT seats_agreement_has_holder
    CHECK (holder_id IS NOT NULL OR (agreed_amount IS NULL AND agreed_deadline IS NULL));

ALTER TABLE proposals
  ADD CONSTRAINT proposals_two_sides CHECK (status <> 'PENDING' OR host_id <> candidate_id),
  ADD CONSTRAINT proposals_ended_unless_pending CHECK ((status = 'PENDING') = (ended_at IS NULL)),
  ADD CONSTRAINT proposals_reward_names_currency
    CHECK ((reward_amount IS NULL) = (reward_currency IS NULL)),
  ADD CONSTRAINT proposals_only_offers_change
    CHECK (kind = 'OFFER' OR (revision = 1 AND seat_id IS NULL));

ALTER TABLE reputation_entries ADD CONSTRAINT reputation_entries_nth_from_one CHECK (nth >= 1);

CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON rulings
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
