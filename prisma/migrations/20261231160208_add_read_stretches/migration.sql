-- AlterTable
ALTER TABLE "watermarks" ADD COLUMN     "stretches" INTEGER[] DEFAULT ARRAY[]::INTEGER[];
