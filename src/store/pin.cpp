#include "store/pin.h"

#include <QMessageAuthenticationCode>
#include <QUuid>

namespace penmark::store {
namespace {

constexpr const char* kPinSetting = "pin";
constexpr int kSaltBytes = 16;

QByteArray salted(const QByteArray& salt, const QString& pin) {
  return salt +
         QMessageAuthenticationCode::hash(pin.trimmed().toUtf8(), salt, QCryptographicHash::Sha256);
}

}  // namespace

bool hasPin(const Store& store) {
  return !store.setting(kPinSetting).isNull();
}

void setPin(Store& store, const QString& pin) {
  const QString digits = pin.trimmed();
  if (digits.size() < 4 ||
      !std::ranges::all_of(digits, [](QChar letter) { return letter.isDigit(); }))
    throw StoreError("Choose a PIN of 4 digits or more.");
  store.setSetting(kPinSetting, salted(QUuid::createUuid().toRfc4122(), pin));
}

bool isPin(const Store& store, const QString& pin) {
  const QByteArray kept = store.setting(kPinSetting).toByteArray();
  return kept.isEmpty() || kept == salted(kept.left(kSaltBytes), pin);
}

void forgetPin(Store& store) {
  store.setSetting(kPinSetting, {});
}

}  // namespace penmark::store
