#include "campaign/picture.h"

#include <cmath>
#include <string>

namespace ponnuki {

Grid grid_from_picture(std::string_view picture) {
  std::string marks(picture);
  std::erase_if(marks, [](char mark) { return mark == ' ' || mark == '\n'; });
  Grid grid(Size::square(static_cast<int>(std::lround(std::sqrt(marks.size())))));
  for (const Point point : grid.points()) {
    const char mark = marks[grid.size().offset(point)];
    if (mark != '.') grid.set(point, mark == 'X' ? Cell::Black : Cell::White);
  }
  return grid;
}

}  // namespace ponnuki
